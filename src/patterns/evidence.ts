import { at } from '../at.ts';
import { LAST_EARLY_MOVE } from '../chess/phase.ts';
import { MOTIFS } from '../explain/motifs.ts';
import { LABELS } from '../grading/labels.ts';
import { forEachRow, type MoveTable, OPPONENT, OWN, type Scope } from './move-table.ts';
import type { MoveRef } from './positions.ts';
import type { Slice } from './slices.ts';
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
  /** For openings only. */
  earlyRate: number;
  laterRate: number;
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

export function evidenceFor(table: MoveTable, { inside, all, motif, dimension }: Slice, grade: Grade): Evidence {
  const motifBit = motif ? 1 << MOTIFS.indexOf(motif) : 0;
  const isGraded = Uint8Array.from(LABELS, (_, label) => Number(hasGrade(label, grade)));
  const counts = (row: number) =>
    isGraded[table.label[row] ?? 0] === 1 && ((table.motifs[row] ?? 0) & motifBit) === motifBit;
  const [own, opponents] = [rateIn(table, inside, OWN, counts), rateIn(table, inside, OPPONENT, counts)];
  const elsewhere = (side: number, part: Rate) => {
    const whole = all === inside ? part : rateIn(table, all, side, counts);
    return (whole.count - part.count) / (whole.moves - part.moves) || 0;
  };
  const span = (isEarly: boolean) =>
    rateIn(
      table,
      { games: inside.games, has: (row) => (table.number[row] ?? 0) <= LAST_EARLY_MOVE === isEarly },
      OWN,
      counts,
    ).value;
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
    earlyRate: dimension === 'opening' ? span(true) : 0,
    laterRate: dimension === 'opening' ? span(false) : 0,
    errors: errors.reverse(),
  };
}
