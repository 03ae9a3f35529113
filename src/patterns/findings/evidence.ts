import { at } from '../../at.ts';
import { LABELS } from '../../grading/labels.ts';
import type { MoveRef } from '../../history/lists.ts';
import { type Grade, hasGrade } from '../grade.ts';
import { type MoveTable, OWN } from '../move-table.ts';
import { allMovesIn, forEachError, ownMovesIn, type Scope } from '../scopes.ts';
import { Rate } from '../statistics.ts';

/** Where errors are counted. */
export interface ErrorScope {
  inside: Scope;
  /** The place together with what it is compared to. */
  all: Scope;
  /** For one type of error, such as a motif: whether a row's error is of that type. */
  isOfType?: (row: number) => boolean;
}

export type Fraction = Pick<Rate, 'count' | 'moves'>;

/** The plain counts behind a finding. */
export interface Evidence {
  own: Rate;
  opponents: Rate;
  /** The moves that the place is compared to, and their rates. */
  rest: { own: Fraction; opponents: Fraction };
  ownElsewhere: number;
  opponentsElsewhere: number;
  /** Games with at least one of the player's moves in the place. */
  games: number;
  /** The mean penalty of the errors counted. */
  penalty: number;
  /** The errors counted, newest first. */
  errors: (MoveRef & { loss: number })[];
}

/** For a grade that the player never made there. */
const USUAL_PENALTY: Record<Grade, number> = { inaccuracy: 25, mistake: 60, blunder: 100, error: 60 };

/** Asked of errors only. */
type RowTest = (row: number) => boolean;

/** Both sides' rates in one pass, and how many games have a move of the player's. */
function ratesIn(
  table: MoveTable,
  { games, rows }: Scope,
  counts: RowTest,
): Pick<Evidence, 'own' | 'opponents' | 'games'> {
  const { errors, errorStarts, side } = table;
  const rates = { own: new Rate(), opponents: new Rate(), games: 0 };
  for (const game of games) {
    let ownErrors = 0;
    let theirErrors = 0;
    for (let error = errorStarts[game] ?? 0, end = errorStarts[game + 1] ?? 0; error < end; error++) {
      const row = errors[error] ?? 0;
      if ((rows && rows[row] === 0) || !counts(row)) continue;
      if (side[row] === OWN) ownErrors++;
      else theirErrors++;
    }
    const ownMoves = ownMovesIn(table, game, rows);
    rates.own.addGame(ownErrors, ownMoves);
    rates.opponents.addGame(theirErrors, allMovesIn(table, game, rows) - ownMoves);
    if (ownMoves > 0) rates.games++;
  }
  return rates;
}

const outside = (part: Rate, whole: Rate): Fraction => ({
  count: whole.count - part.count,
  moves: whole.moves - part.moves,
});

function ofGrade(table: MoveTable, grade: Grade): RowTest {
  const isGraded = Uint8Array.from(LABELS, (_, label) => Number(hasGrade(label, grade)));
  return (row) => isGraded[table.label[row] ?? 0] === 1;
}

export const ownRateIn = (table: MoveTable, scope: Scope, grade: Grade): number =>
  ratesIn(table, scope, ofGrade(table, grade)).own.value;

function countedIn(table: MoveTable, { isOfType }: ErrorScope, grade: Grade): RowTest {
  const isOfGrade = ofGrade(table, grade);
  return isOfType ? (row) => isOfGrade(row) && isOfType(row) : isOfGrade;
}

/** Visits one side's errors that a finding counts, oldest first. */
export function forEachCounted(
  table: MoveTable,
  place: ErrorScope,
  grade: Grade,
  side: number,
  visit: (row: number, game: number) => void,
): void {
  const counts = countedIn(table, place, grade);
  forEachError(table, place.inside, (row, game) => {
    if (table.side[row] === side && counts(row)) visit(row, game);
  });
}

export function evidenceFor(table: MoveTable, place: ErrorScope, grade: Grade): Evidence {
  const { inside, all } = place;
  const counts = countedIn(table, place, grade);
  const part = ratesIn(table, inside, counts);
  const whole = all === inside ? part : ratesIn(table, all, counts);
  const errors: Evidence['errors'] = [];
  let penalties = 0;
  forEachCounted(table, place, grade, OWN, (row, game) => {
    penalties += table.penalty[row] ?? 0;
    errors.push({ gameId: at(table.games, game).id, ply: table.ply[row] ?? 0, loss: table.loss[row] ?? 0 });
  });
  const rest = { own: outside(part.own, whole.own), opponents: outside(part.opponents, whole.opponents) };
  return {
    ...part,
    rest,
    ownElsewhere: rest.own.count / rest.own.moves || 0,
    opponentsElsewhere: rest.opponents.count / rest.opponents.moves || 0,
    penalty: penalties / errors.length || USUAL_PENALTY[grade],
    errors: errors.reverse(),
  };
}
