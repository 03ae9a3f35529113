import { at } from '../at.ts';
import { LABELS } from '../grading/labels.ts';
import type { Slice } from './kind.ts';
import { forEachRow, type MoveTable, OWN, type Scope } from './move-table.ts';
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

type RowTest = (row: number) => boolean;

/** Both sides' rates in one pass, and how many games have a move of the player's. */
function ratesIn(
  table: MoveTable,
  { games, has }: Scope,
  counts: RowTest,
): Pick<Evidence, 'own' | 'opponents' | 'games'> {
  const { starts, side } = table;
  const rates = { own: new Rate(), opponents: new Rate(), games: 0 };
  for (const game of games) {
    let ownMoves = 0;
    let ownErrors = 0;
    let theirMoves = 0;
    let theirErrors = 0;
    for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++) {
      if (has && !has(row)) continue;
      if (side[row] === OWN) {
        ownMoves++;
        if (counts(row)) ownErrors++;
      } else {
        theirMoves++;
        if (counts(row)) theirErrors++;
      }
    }
    rates.own.addGame(ownErrors, ownMoves);
    rates.opponents.addGame(theirErrors, theirMoves);
    if (ownMoves > 0) rates.games++;
  }
  return rates;
}

const rateOutside = (part: Rate, whole: Rate): number => (whole.count - part.count) / (whole.moves - part.moves) || 0;

function ofGrade(table: MoveTable, grade: Grade): RowTest {
  const isGraded = Uint8Array.from(LABELS, (_, label) => Number(hasGrade(label, grade)));
  return (row) => isGraded[table.label[row] ?? 0] === 1;
}

export const ownRateIn = (table: MoveTable, scope: Scope, grade: Grade): number =>
  ratesIn(table, scope, ofGrade(table, grade)).own.value;

export function evidenceFor(table: MoveTable, { inside, all, isOfSort }: Slice, grade: Grade): Evidence {
  const isOfGrade = ofGrade(table, grade);
  const counts = isOfSort ? (row: number) => isOfGrade(row) && isOfSort(row) : isOfGrade;
  const part = ratesIn(table, inside, counts);
  const whole = all === inside ? part : ratesIn(table, all, counts);
  const errors: Evidence['errors'] = [];
  let penalties = 0;
  forEachRow(table, inside, (row, game) => {
    if (table.side[row] !== OWN || !counts(row)) return;
    penalties += table.penalty[row] ?? 0;
    errors.push({ gameId: at(table.games, game).id, ply: table.ply[row] ?? 0, loss: table.loss[row] ?? 0 });
  });
  return {
    ...part,
    ownElsewhere: rateOutside(part.own, whole.own),
    opponentsElsewhere: rateOutside(part.opponents, whole.opponents),
    penalty: penalties / errors.length || USUAL_PENALTY[grade],
    errors: errors.reverse(),
  };
}
