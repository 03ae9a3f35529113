import { at } from '../at.ts';
import { LABELS } from '../grading/labels.ts';
import type { Slice } from './kind.ts';
import { forEachRow, type MoveTable, OPPONENT, OWN, type Scope } from './move-table.ts';
import type { MoveRef } from './positions.ts';
import { Rate } from './statistics.ts';
import { type Grade, hasGrade } from './tally.ts';

/** The plain counts behind a finding. */
export interface Evidence {
  own: Rate;
  opponents: Rate;
  ownElsewhere: number;
  opponentsElsewhere: number;
  /** Games with at least one of the player's moves in the slice. */
  games: number;
  /** The mean penalty of the errors counted. */
  penalty: number;
  /** The errors counted, newest first. */
  errors: (MoveRef & { loss: number })[];
}

/** For a grade that the player never made there. */
const USUAL_PENALTY: Record<Grade, number> = { inaccuracy: 25, mistake: 60, blunder: 100, error: 60 };

function rateIn(
  table: MoveTable,
  { games, has }: Scope,
  side: number,
  counts: (row: number) => boolean,
): Rate & { games: number } {
  const rate = Object.assign(new Rate(), { games: 0 });
  for (const game of games) {
    let [count, moves] = [0, 0];
    for (let row = table.starts[game] ?? 0, end = table.starts[game + 1] ?? 0; row < end; row++) {
      if (table.side[row] !== side || (has && !has(row))) continue;
      moves++;
      if (counts(row)) count++;
    }
    rate.addGame(count, moves);
    if (moves > 0) rate.games++;
  }
  return rate;
}

function ofGrade(table: MoveTable, grade: Grade): (row: number) => boolean {
  const isGraded = Uint8Array.from(LABELS, (_, label) => Number(hasGrade(label, grade)));
  return (row) => isGraded[table.label[row] ?? 0] === 1;
}

export const ownRateIn = (table: MoveTable, scope: Scope, grade: Grade): number =>
  rateIn(table, scope, OWN, ofGrade(table, grade)).value;

export function evidenceFor(table: MoveTable, { inside, all, isOfSort }: Slice, grade: Grade): Evidence {
  const isOfGrade = ofGrade(table, grade);
  const counts = isOfSort ? (row: number) => isOfGrade(row) && isOfSort(row) : isOfGrade;
  const [own, opponents] = [rateIn(table, inside, OWN, counts), rateIn(table, inside, OPPONENT, counts)];
  const elsewhere = (side: number, part: Rate) => {
    const whole = all === inside ? part : rateIn(table, all, side, counts);
    return (whole.count - part.count) / (whole.moves - part.moves) || 0;
  };
  const errors: Evidence['errors'] = [];
  let penalties = 0;
  forEachRow(table, inside, (row, game) => {
    if (table.side[row] !== OWN || !counts(row)) return;
    penalties += table.penalty[row] ?? 0;
    errors.push({ gameId: at(table.games, game).id, ply: table.ply[row] ?? 0, loss: table.loss[row] ?? 0 });
  });
  return {
    own,
    opponents,
    ownElsewhere: elsewhere(OWN, own),
    opponentsElsewhere: elsewhere(OPPONENT, opponents),
    games: own.games,
    penalty: penalties / errors.length || USUAL_PENALTY[grade],
    errors: errors.reverse(),
  };
}
