import { at } from '../at.ts';
import { moveCode } from '../chess/codes.ts';
import type { Color } from '../chess/game.ts';
import { numbered, sanOf, turnOf } from '../chess/notation.ts';
import { fenOf } from '../chess/position.ts';
import type { Person } from '../explain/person.ts';
import type { MoveLabel } from '../grading/labels.ts';
import { type Advice, adviceOn, type Example } from '../history/advice.ts';
import type { OpenGame } from '../history/moments.ts';
import { count, dateInWords, figure, times } from '../wording.ts';
import { type ErrorGroup, errorGroupsIn, isOwnError, sinceInWords } from './errors.ts';
import { lineTo } from './line.ts';
import { partOfList, treeListId } from './list-ids.ts';
import { type Branch, branchesOf, type OpeningTree, resultsOf, shortestOf } from './tree.ts';
import { verdictOn } from './verdicts.ts';

/** A position in which the player has gone wrong more than once. */
export interface CostlyPosition {
  fen: string;
  color: Color;
  /** One way to it, in SAN. */
  line: string[];
  opening: string | null;
  /** The games that reached it, and those in which the player went wrong there. */
  games: number;
  list: string;
  errors: number;
  errorList: string;
  /** An estimate of the game points that those errors gave away. */
  points: number;
  isCurrent: boolean;
  /** Of the last error. */
  lastPlayed: string | null;
  /** The commonest wrong move. While the errors go on, it is one that has not stopped. */
  move: { san: string; uci: string; label: MoveLabel; games: number };
  /** The better move, and the game that it was found in. */
  best: { san: string; uci: string } | null;
  /** What is wrong with `move`, as that game's review tells it. */
  why: string;
  example: Example & { reader: Color | null };
  summary: string;
}

export const advisedPosition = (position: CostlyPosition, { best, why, isChecked }: Advice): CostlyPosition => ({
  ...position,
  best,
  why,
  example: { ...position.example, isChecked },
});

const MOST_POSITIONS = 8;

function shown(tree: OpeningTree, group: ErrorGroup, person: Person, open: OpenGame): CostlyPosition {
  const { position, sans, opening } = lineTo(shortestOf(group.errors));
  const visits = tree.visitsTo(position);
  const errors = visits.filter(isOwnError);
  const branches = branchesOf(errors);
  const isStillPlayed = ({ uci }: Branch) => group.isCurrent && !group.stoppedMoves.includes(moveCode(uci));
  const commonest = branches.find(isStillPlayed) ?? at(branches, 0);
  const { label = 'none', typical = at(errors, 0) } = verdictOn(commonest.visits, tree.scale) ?? {};
  const analysed = open(typical.game.id);
  const reader = person.isReader ? position.turn : null;
  const { best = null, why = '', isChecked = false } = analysed ? adviceOn(analysed, typical.ply, reader) : {};
  const [fen, san, { lastPlayed }] = [fenOf(position), sanOf(position, commonest.uci), resultsOf(errors)];
  const [played, often] = [numbered(turnOf(position), san), commonest.visits.length];
  function how(): string {
    if (often === errors.length) return `with ${played}`;
    if (commonest !== branches[0]) return `lately with ${played} (${times(often)})`;
    return often === 1 ? 'each time with another move' : `most often with ${played} (${times(often)})`;
  }
  const record = `${person.You} went wrong here in ${figure(errors.length)} of ${count(visits.length, 'game')}, ${how()}`;
  const last = lastPlayed ? ` The last error here was on ${dateInWords(lastPlayed)}.` : '';
  return {
    fen,
    color: position.turn,
    line: sans,
    opening: opening?.name ?? null,
    games: visits.length,
    list: treeListId(fen),
    errors: errors.length,
    errorList: partOfList(treeListId(fen), 'errors'),
    points: group.points,
    isCurrent: group.isCurrent,
    lastPlayed,
    move: { san, uci: commonest.uci, label, games: often },
    best,
    why,
    example: { gameId: typical.game.id, ply: typical.ply, isChecked, reader },
    summary: `${record}.${last}${sinceInWords(group, person.you)}`,
  };
}

/** Of the whole tree. Those where the errors have stopped come last, and two places are kept for them. */
export function costlyPositions(tree: OpeningTree, slope: number, person: Person, open: OpenGame): CostlyPosition[] {
  const groups = errorGroupsIn(tree, 'position', slope);
  const [current, over] = [groups.filter((group) => group.isCurrent), groups.filter((group) => !group.isCurrent)];
  return [...current.slice(0, MOST_POSITIONS - Math.min(2, over.length)), ...over]
    .slice(0, MOST_POSITIONS)
    .map((group) => shown(tree, group, person, open));
}
