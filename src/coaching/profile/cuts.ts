// The ways of looking inside a skill that a coach would name.

import { COLORS } from 'chessops/types';
import { SPEEDS } from '../../chess/time/speed.ts';
import { type Motif, motifBits } from '../../explain/motifs.ts';
import { groupedBy } from '../../grouped.ts';
import type { Side } from '../../history/sides.ts';
import type { BoardSkill, Situation } from '../../human/situation.ts';
import { capitalise, withArticle } from '../../wording.ts';
import { type Mover, paceOf } from '../clock.ts';

/** Some of the moves. */
export interface Slice {
  id: string;
  title: string;
  /** To go after "went wrong". */
  place: string;
  advice?: string;
  /** Whether `place` says which skill it is in. */
  isOfOneSkill?: boolean;
}

/** No move is in two slices of one cut. */
export type Cut = {
  title: string;
  slices: readonly Slice[];
  /** It is tried in these, and `all` is all skills together. Without it, it is tried everywhere. */
  within?: readonly (BoardSkill | 'all')[];
} & ({ ofMove(mover: Mover, ply: number): Slice | undefined } | { ofGame(player: Side): Slice | undefined });

function slices<Id extends string>(
  words: Record<Id, [title: string, place: string, advice?: string]>,
  isOfOneSkill = false,
): Record<Id, Slice> {
  const entries = Object.entries<(typeof words)[Id]>(words).map(([id, [title, place, advice]]) => [
    id,
    { id, title, place, advice, isOfOneSkill },
  ]);
  return Object.fromEntries(entries);
}

const KINDS = slices<Exclude<Situation, 'opening'> | 'fork' | 'pin' | 'discovery'>(
  {
    mate: ['Mates', 'when there was a mate to find', 'Look at every check, even one that gives a piece away.'],
    freePiece: [
      'Pieces to take',
      'when there was a piece to take',
      'Solve a few one-move puzzles each day, until free pieces jump out at you.',
    ],
    fork: ['Forks', 'when there was a fork to find'],
    pin: ['Pins and skewers', 'when there was a pin or a skewer to use'],
    discovery: ['Discovered attacks', 'when there was a discovered attack to find'],
    tactic: ['Other chances', 'when the chance lay deeper than a simple tactic'],
    check: ['In check', 'in check', 'Before you move the king, look for a capture and for a block.'],
    pieceAttacked: ['A piece attacked', 'when a piece was attacked'],
    tacticThreatened: ['A fork or mate threatened', 'when a fork or a mate was threatened'],
    pawnAttacked: ['A pawn attacked', 'when a pawn was attacked'],
    withQueens: ['With queens', 'in quiet positions with queens'],
    withoutQueens: ['Without queens', 'in quiet positions without queens'],
    queenEnding: ['With queens', 'in endgames with queens'],
    mixedEnding: ['Rooks and minor pieces', 'in endgames with rooks and minor pieces'],
    rookEnding: ['Rooks', 'in rook endgames'],
    minorEnding: ['Minor pieces', 'in endgames with only knights and bishops'],
    pawnEnding: ['Pawns', 'in pawn endgames'],
  },
  true,
);

const TACTICS = (
  [
    [KINDS.fork, ['fork']],
    [KINDS.discovery, ['discoveredAttack']],
    [KINDS.pin, ['pin', 'skewer']],
  ] satisfies [Slice, Motif[]][]
).map(([slice, motifs]) => ({ slice, bits: motifBits(motifs) }));

const KIND: Cut = {
  title: 'Kind of position',
  slices: Object.values(KINDS),
  within: ['chances', 'threats', 'quiet', 'endgame'],
  ofMove({ moves }, ply) {
    const situation = moves.situation(ply);
    // The tactic to find is the one that the opponent's error allowed.
    if (situation === 'tactic') return TACTICS.find(({ bits }) => bits & moves.motifs(ply - 1))?.slice ?? KINDS.tactic;
    return situation === 'opening' ? undefined : KINDS[situation];
  },
};

const CLEAR_LEAD_CP = 200;
const STANDINGS = slices({
  converting: [
    'Converting a lead',
    'when two pawns or more ahead',
    'When you are ahead, guard your loose pieces and your king first, and then offer trades.',
  ],
  level: ['Near level', 'while the game was near level'],
  defending: [
    'Defending',
    'when two pawns or more behind',
    'When you are behind, keep the pieces on, and make a threat rather than a desperate sacrifice.',
  ],
});

const STANDING: Cut = {
  title: 'Who was ahead',
  slices: Object.values(STANDINGS),
  within: ['chances', 'threats', 'quiet', 'endgame', 'all'],
  ofMove({ moves }, ply) {
    const cp = moves.before(ply);
    return cp >= CLEAR_LEAD_CP ? STANDINGS.converting : cp <= -CLEAR_LEAD_CP ? STANDINGS.defending : STANDINGS.level;
  },
};

const STRETCHES = slices({
  to12: ['Moves 1 to 12', 'in the first 12 moves'],
  to25: ['Moves 13 to 25', 'from move 13 to move 25'],
  past25: ['Past move 25', 'past move 25'],
});

const STRETCH: Cut = {
  title: 'Move number',
  slices: Object.values(STRETCHES),
  within: ['chances', 'threats', 'quiet', 'all'],
  ofMove: ({ moves }, ply) =>
    moves.number(ply) > 25 ? STRETCHES.past25 : moves.number(ply) > 12 ? STRETCHES.to25 : STRETCHES.to12,
};

const PACES = slices({
  fast: [
    'Played at once',
    'on moves played at once, with time to spare',
    'Move at once only when you recapture or know the position.',
  ],
  considered: ['After some thought', 'on moves played after some thought'],
  timeTrouble: ['In time trouble', 'in time trouble', 'With little time, choose safe moves that guard something.'],
});

export const TIME_TROUBLE = PACES.timeTrouble;

const PACE: Cut = {
  title: 'Time taken',
  slices: Object.values(PACES),
  ofMove(mover, ply) {
    const pace = paceOf(mover, ply);
    return pace && PACES[pace];
  },
};

const SIDES = slices({ white: ['As White', 'as White'], black: ['As Black', 'as Black'] });
const COLOR: Cut = {
  title: 'Colour',
  slices: COLORS.map((color) => SIDES[color]),
  ofGame: ({ color }) => SIDES[color],
};

/** A game-wide slice with fewer games says nothing. */
const LEAST_GAMES = 10;
const MOST_OPENINGS = 8;

function speedCut(own: readonly Side[]): Cut {
  const games = groupedBy(own, ({ game }) => game.speed);
  const played = SPEEDS.filter((speed) => speed !== 'unknown' && (games.get(speed)?.length ?? 0) >= LEAST_GAMES);
  const all = played.map((id) => ({ id, title: capitalise(id), place: `in ${id} games` }));
  return { title: 'Speed', slices: all, ofGame: ({ game }) => all.find(({ id }) => id === game.speed) };
}

function openingCut(own: readonly Side[]): Cut {
  const idOf = ({ game, color }: Side) => (game.opening ? `${color}:${game.opening.family}` : undefined);
  const commonest = [...groupedBy(own, idOf)]
    .filter(([, games]) => games.length >= LEAST_GAMES)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_OPENINGS);
  const advice = 'Settle on one line in this opening, and play through a few good games to learn its plans.';
  const all = commonest.flatMap(([id, [side]]) => {
    if (!side?.game.opening) return [];
    const [{ family }, as] = [side.game.opening, SIDES[side.color].place];
    return { id, title: `${family} ${as}`, place: `in ${withArticle(family)} ${as}`, advice };
  });
  const byId = new Map<string | undefined, Slice>(all.map((slice) => [slice.id, slice]));
  return { title: 'Opening', slices: all, within: ['opening', 'all'], ofGame: (side) => byId.get(idOf(side)) };
}

/** They are chosen before any loss is looked at. */
export const cutsFor = (own: readonly Side[]): Cut[] => [
  KIND,
  openingCut(own),
  STANDING,
  PACE,
  STRETCH,
  COLOR,
  speedCut(own),
];

export const isTriedIn = ({ within }: Cut, skill: BoardSkill | 'all'): boolean => within?.includes(skill) ?? true;
