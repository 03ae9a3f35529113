// What somebody plays with one colour, as an outline.

import type { Color } from '../../chess/game.ts';
import { fenOf } from '../../chess/position.ts';
import type { MoveLabel } from '../../grading/labels.ts';
import { extended, type OpeningLine, START_LINE } from '../line.ts';
import { treeListId } from '../list-ids.ts';
import { branchesOf, type OpeningTree, type Results, resultsOf, type Visit } from '../tree.ts';
import { verdictOn } from '../verdicts.ts';

/** It ends with a move of theirs, and counts the games with that move in that position. */
export interface MainLine extends Results {
  /** From the start, in SAN. The moves before ply `from` are those of the row that it comes under. */
  line: string[];
  from: number;
  depth: number;
  opening: string | null;
  /** The games in which they had the position. */
  of: number;
  list: string;
  label: MoveLabel | null;
}

const MOST_PLIES = 12;
const LEAST_SHARE = 0.06;
/** In so few games, every one is worth seeing. */
export const FEW_GAMES = 10;
/** A line runs on in one row while this many of its games do. */
const NEARLY_ALL = 0.9;

interface Choice {
  before: OpeningLine;
  line: OpeningLine;
  uci: string;
  visits: Visit[];
  of: number;
}

export function mainLinesOf(tree: OpeningTree, color: Color): MainLine[] {
  const all = tree.visitsTo(START_LINE.position).length;
  const least = all < FEW_GAMES ? 1 : Math.max(2, LEAST_SHARE * all);

  /** Their usual moves here, or after each usual move of the other side. */
  function choicesAt(before: OpeningLine): Choice[] {
    if (before.sans.length >= MOST_PLIES) return [];
    const reached = tree.visitsTo(before.position);
    const usual = branchesOf(reached).filter(({ visits }) => visits.length >= least);
    if (before.position.turn !== color) return usual.flatMap(({ uci }) => choicesAt(extended(before, uci)));
    return usual.map((branch) => ({ ...branch, before, line: extended(before, branch.uci), of: reached.length }));
  }

  // A position that two move orders lead to is followed under the first.
  const told = new Set<string>();

  function rowsFrom(choice: Choice, from: number, depth: number, games = choice.visits.length): MainLine[] {
    const { before, line, uci, visits, of } = choice;
    const list = treeListId(fenOf(before.position), uci);
    const next = told.has(list) ? [] : choicesAt(line);
    told.add(list);
    const [only] = next;
    const runsOn = only && next.length === 1 && only.visits.length >= NEARLY_ALL * games && only.visits.length <= games;
    if (runsOn) return rowsFrom(only, from, depth, games);
    const label = verdictOn(visits, tree.scale)?.label ?? null;
    const row = { line: line.sans, from, depth, opening: line.opening?.name ?? null, of, list, label };
    return [{ ...row, ...resultsOf(visits) }, ...next.flatMap((each) => rowsFrom(each, line.sans.length, depth + 1))];
  }

  return choicesAt(START_LINE).flatMap((choice) => rowsFrom(choice, 0, 0));
}
