export interface FamilyEntry {
  title: string;
  /** To go before "decided 12 of your losses". */
  habit: string;
  advice: string;
  /** Something to do in the next few games. */
  drill: string;
}

/** Causes that one way of thinking mends. A player works on a family; its causes say which slip is the usual one. */
export const FAMILIES = {
  hanging: {
    title: 'Hanging pieces',
    habit: 'Hanging a piece or a pawn',
    advice: 'Ask two things before every move: what does their last move attack, and what can be taken after mine?',
    drill: 'For five games, find each of your pieces that nothing guards whenever the opponent is thinking.',
  },
  tactics: {
    title: "Opponents' tactics",
    habit: "Overlooking the opponent's tactic",
    advice: 'Picture your move on the board, then try every check, capture and threat that your opponent would have.',
    drill: 'For five games, keep count of your undefended pieces. When there are two, defend one: forks feed on them.',
  },
  kingSafety: {
    title: 'King safety',
    habit: 'Overlooking danger to the king',
    advice:
      'Look at every check against you before you move. Keep a defender near your king, and give it a square to escape to.',
    drill: 'For five games, whenever their queen moves, find each check that she has and where your king would go.',
  },
  missedChances: {
    title: 'Missed chances',
    habit: 'Missing a chance',
    advice:
      'Your opponents go wrong too. After each of their moves, look at your checks and captures before anything else.',
    drill: 'For five games, ask after each of their moves: what did that piece stop defending?',
  },
  trades: {
    title: 'Trades',
    habit: 'Misjudging a trade',
    advice: 'Judge a trade by what stays on the board, and compare the ways to take before you choose one.',
    drill:
      'For five games, before every capture, picture the board once the taking has stopped and say who is better off.',
  },
  planning: {
    title: 'Quiet positions',
    habit: 'Drifting in a quiet position',
    advice: 'When nothing is attacked, ask what your opponent wants, and then improve your worst piece.',
    drill: 'For five games, stop at move 12 and name your worst piece and the square where it belongs.',
  },
  endgames: {
    title: 'Endgames and finishing',
    habit: 'Going wrong at the finish',
    advice: 'With few pieces left, bring your king in, watch the passed pawns, and leave a beaten king a move to make.',
    drill: 'Open one of these games at its deciding move, and play on from there until you find the way.',
  },
  clock: {
    title: 'The clock',
    habit: 'The clock',
    advice:
      'Play simple moves quickly, and save your long thinks for checks and captures. Stay near your opponent on time.',
    drill:
      'For five games, compare the clocks at moves 10, 20 and 30, and speed up if you are behind. An increment helps too.',
  },
  givingUp: {
    title: 'Stopping too soon',
    habit: 'Stopping too soon',
    advice: 'Play on while there is any chance: at club level, won games are thrown away all the time.',
    drill: 'For five games, when you want to stop, play ten more moves first and set one trap.',
  },
} satisfies Record<string, FamilyEntry>;

export type Family = keyof typeof FAMILIES;
