// The skills, by name and in words.

import type { Speed } from '../../chess/time/speed.ts';
import type { Family } from '../../explain/families.ts';
import type { Deed } from '../../explain/person.ts';
import type { Topic } from '../../history/causes.ts';
import { BOARD_SKILLS, type BoardSkill } from '../../human/situation.ts';

export const SKILL_IDS = [...BOARD_SKILLS, 'clock'] as const;
export type SkillId = (typeof SKILL_IDS)[number];

export const isBoardSkill = (id: string): id is BoardSkill => BOARD_SKILLS.some((skill) => skill === id);
export const isSkill = (id: string): id is SkillId => id === 'clock' || isBoardSkill(id);

interface SkillEntry {
  title: string;
  /** To go after "gain from". */
  name: string;
  /** What belongs to it. */
  meaning: string;
  /** To go after "went wrong". */
  place: string;
  weak: Deed;
  strong: Deed;
  /** The family of causes whose goal is about nearly the same. */
  family: Family | null;
  /** An error with one of these causes plainly shows the skill. Many others are about two skills at once. */
  shownBy: readonly Topic[];
  /** What to do at the board, by the time that there is for it. */
  inGames: Record<'bullet' | 'blitz' | 'slow', string>;
  /** What to do between games. */
  study: Record<'improving' | 'strong', string>;
}

export const SKILLS: Record<SkillId, SkillEntry> = {
  opening: {
    title: 'Opening',
    name: 'the opening',
    meaning: 'The first ten moves, while nothing can simply be taken.',
    place: 'in the opening',
    weak: { you: 'lose ground in the opening', other: 'loses ground in the opening' },
    strong: { you: 'play the opening well', other: 'plays the opening well' },
    family: null,
    shownBy: ['planning', 'tactics', 'trades', 'movedIntoAttack'],
    inGames: {
      bullet: 'Keep to one set-up for each colour, and make no premove that a surprise could punish.',
      blitz: 'Play what you know quickly, and take ten seconds at the first move that you do not know.',
      slow: 'At the first move that you do not know, stop and ask what it changes.',
    },
    study: {
      improving: 'Bring out knights and bishops and castle before you attack.',
      strong: 'After each game, look up the move where you left what you know.',
    },
  },
  chances: {
    title: 'Seizing chances',
    name: 'seizing chances',
    meaning: 'Positions where the opponent has just gone wrong, and there is something to win.',
    place: 'when there was something to win',
    weak: { you: 'miss chances', other: 'misses chances' },
    strong: { you: 'punish errors well', other: 'punishes errors well' },
    family: 'missedChances',
    shownBy: ['missedCapture', 'missedTactic', 'missedMate'],
    inGames: {
      bullet: 'Watch the piece that has just moved: can you take it, or what it guarded?',
      blitz: 'When a move surprises you, spend five seconds on your checks and captures.',
      slow: 'After each of their moves, look at all your checks and captures before you go on with your own plan.',
    },
    study: {
      improving: 'Solve a few short puzzles each day.',
      strong: 'Solve your own missed tactics to the end before you touch a piece.',
    },
  },
  threats: {
    title: 'Meeting threats',
    name: 'meeting threats',
    meaning: 'Positions where the king is in check, a piece or pawn is attacked, or a fork or mate is in the air.',
    place: 'under threat',
    weak: { you: 'go wrong under threat', other: 'goes wrong under threat' },
    strong: { you: 'meet threats well', other: 'meets threats well' },
    family: 'hanging',
    shownBy: ['ignoredThreat', 'ignoredTactic'],
    inGames: {
      bullet: 'Keep your pieces guarding each other, so that a threat you miss costs little.',
      blitz: 'Look at what their last move attacks before you play the move that you had ready.',
      slow: 'Say what their move threatens, and find two ways to meet it before you choose.',
    },
    study: {
      improving: 'In practice, count the attackers and defenders of each piece.',
      strong: 'In practice, look for a defence that also hits back.',
    },
  },
  quiet: {
    title: 'Quiet play',
    name: 'quiet play',
    meaning: 'Middlegame positions where nothing can simply be taken.',
    place: 'in quiet positions',
    weak: { you: 'drift in quiet positions', other: 'drifts in quiet positions' },
    strong: { you: 'play quiet positions well', other: 'plays quiet positions well' },
    family: 'planning',
    shownBy: ['planning', 'allowedThreat', 'movedIntoAttack', 'removedDefender'],
    inGames: {
      bullet: 'With nothing to do, make a safe, useful move: a rook to an open file, or air for your king.',
      blitz: 'With nothing to do, improve your worst piece. Check any trade to its end before you start it.',
      slow: 'Ask what your opponent wants and which of your pieces is worst. Then check that your move is safe.',
    },
    study: {
      improving: 'After a game, find what each of your errors left unguarded.',
      strong: 'Play through master games in your openings, and note their pawn breaks.',
    },
  },
  endgame: {
    title: 'Endgames',
    name: 'endgames',
    meaning: 'Positions with six pieces or fewer, besides kings and pawns.',
    place: 'in endgames',
    weak: { you: 'give points away in endgames', other: 'gives points away in endgames' },
    strong: { you: 'play endgames well', other: 'plays endgames well' },
    family: 'endgames',
    shownBy: ['endgames', 'planning', 'trades'],
    inGames: {
      bullet: 'When ahead, trade pieces and push one passed pawn, which needs no thought.',
      blitz:
        'Few pieces can still fork and mate, so keep looking at checks. Once the queens are off, bring your king in.',
      slow: 'Slow down when the pieces come off. Keep looking at checks, and count every pawn race.',
    },
    study: {
      improving: 'Play your lost endgames out again, from the move before the error.',
      strong: 'Learn the basic rook endings, and replay the ones that you lost.',
    },
  },
  clock: {
    title: 'The clock',
    name: 'the clock',
    meaning: 'Games that ended on time, where the side that ran out was not lost on the board.',
    place: 'on the clock',
    weak: { you: 'lose games on the clock', other: 'loses games on the clock' },
    strong: { you: 'win games on the clock', other: 'wins games on the clock' },
    family: 'clock',
    shownBy: [],
    inGames: {
      bullet: 'Premove your recaptures, and never think for more than five seconds.',
      blitz: 'Compare the clocks at moves 10, 20 and 30. If you are behind, play the first safe move that you see.',
      slow: 'Keep a third of your time for after move 25, and recapture without a long think.',
    },
    study: {
      improving: 'Practise the simple mates, so that a win takes only seconds.',
      strong: 'Know your openings well enough to play ten moves at once.',
    },
  },
};

/** Ratings differ by site, so this is rough. It only chooses between two pieces of advice. */
const STRONG_FROM = 1400;

/** What advice has to fit. */
export interface Circumstances {
  speed: Speed;
  rating: number | null;
  clock: 'wins' | 'loses' | 'even';
}

/** Nobody is told to play faster unless they often run short of time. */
const WITH_TIME_ENOUGH = {
  wins: 'Keep this pace where the move is plain. Spend some of the time that it saves on the hard positions.',
  even: 'You have no need to play faster. Take your time whenever something is attacked, on either side.',
};

/** `particular` is the advice on where the player's weakness lies, which is better than what suits their rating. */
export function adviceOn(id: SkillId, { speed, rating, clock }: Circumstances, particular?: string | null): string {
  if (id === 'clock' && clock !== 'loses') return WITH_TIME_ENOUGH[clock];
  const { inGames, study } = SKILLS[id];
  const pace = speed === 'bullet' || speed === 'blitz' ? speed : 'slow';
  return `${inGames[pace]} ${particular ?? study[(rating ?? 0) >= STRONG_FROM ? 'strong' : 'improving']}`;
}

/** What the result holds besides the skills. */
export const REST = {
  problemsSet: 'Problems set',
  ratingGap: 'Rating gaps',
  gamesLeft: 'Games left',
  otherEndings: 'Other endings',
  luck: 'Luck',
};

export type RestId = keyof typeof REST;
