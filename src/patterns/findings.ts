import type { Color } from '../chess/game.ts';
import { MOTIF_HABITS } from '../explain/motifs.ts';
import { finePercent } from '../wording.ts';
import { Comparer } from './comparer.ts';
import { type Evidence, evidenceFor } from './evidence.ts';
import type { History } from './history.ts';
import type { MoveTable, Scope } from './move-table.ts';
import { type MoveRef, type ShownMove, showMove } from './positions.ts';
import { type Candidate, candidatesOf, correctedP, LEAST_RATIO, select } from './selection.ts';
import { beforeTheCut, type Dimension, LEAST_SLICE_GAMES, type Slice, slicesOf } from './slices.ts';
import type { Grade } from './tally.ts';

export interface Finding {
  /** The same for the same finding in another report. */
  id: string;
  dimension: Dimension;
  value: string | number;
  grade: Grade;
  summary: string;
  color: Color | null;
  /** Whether it is about the early moves of an opening only. */
  early: boolean;
  games: number;
  moves: number;
  count: number;
  rate: number;
  /** 95%, allowing for errors that cluster within games. */
  interval: [number, number];
  /** The rate to expect there if nothing set it apart. */
  comparisonRate: number;
  ratio: number;
  opponentsRate: number;
  /** For an opening: the rate in its early moves and in the rest of the game. */
  split: { early: number; later: number } | null;
  /** Points of overall accuracy lost to it; negative for a strength. */
  cost: number;
  /** Corrected for everything that was tried. */
  p: number;
  /** In the newest third of the games. */
  recent: 'holds' | 'faded' | 'unknown';
  examples: ShownMove[];
  /** The newest errors behind it. */
  instances: MoveRef[];
}

const EXAMPLES = 3;
const INSTANCES = 60;
const LAST_BOOK_CUT = 15;
/** If the opponents' rate moves this much as far as the player's, the positions themselves are part of the cause. */
const SHARED_SHIFT = 0.7;
const RECENT_SHARE = 1 / 3;

const VERBS: Record<Grade, string> = {
  inaccuracy: 'play an inaccuracy',
  mistake: 'make a mistake',
  blunder: 'blunder',
  error: 'go wrong',
};

function summaryOf({ slice, grade, ratio }: Candidate, evidence: Evidence, comparisonRate: number): string {
  const [own, theirs] = [finePercent(evidence.own.value), finePercent(evidence.opponents.value)];
  if (slice.motif) {
    const often = ratio > 1 ? `${ratio.toFixed(1)} times as often as` : 'less often than';
    return `You ${MOTIF_HABITS[slice.motif]} ${often} your opponents: on ${own} of your moves, against their ${theirs}.`;
  }
  const claim = `${slice.where} you ${VERBS[grade]} on ${ratio < 1 ? 'only ' : ''}${own} of your moves`;
  if (slice.baseline === 'own') {
    const shift = Math.log(evidence.opponents.value / evidence.opponentsElsewhere) / Math.log(ratio);
    const isShared = slice.dimension === 'opening' && shift > SHARED_SHIFT && Number.isFinite(shift);
    const why = isShared
      ? ` Your opponents' rate ${ratio > 1 ? 'rises there too: it is sharp' : 'falls there too: it is quiet'}.`
      : '';
    return `${claim}, against ${finePercent(comparisonRate)} ${slice.elsewhere}.${why}`;
  }
  const rest = `${slice.elsewhere} it is ${finePercent(evidence.ownElsewhere)} for you and ${finePercent(evidence.opponentsElsewhere)} for them`;
  const isAhead = evidence.own.value < evidence.opponents.value;
  // Without this, a weakness of a player who still errs less than the opponents would read as praise.
  const turn = isAhead ? ', so your edge shrinks there' : ', so you lag less there';
  return `${claim}, and your opponents on ${theirs} of theirs. ${rest}${isAhead === ratio > 1 ? turn : ''}.`;
}

/** The ratio by plain counting, with nothing allowed for. */
export function countedRatio(slice: Slice, { own, opponents, ownElsewhere, opponentsElsewhere }: Evidence): number {
  if (slice.motif) return own.value / Math.max(opponents.value, 0.5 / opponents.moves);
  return own.value / ownElsewhere / (slice.baseline === 'own' ? 1 : opponents.value / opponentsElsewhere);
}

function recentState(table: MoveTable, { slice, grade, ratio }: Candidate): Finding['recent'] {
  const first = table.games.length * (1 - RECENT_SHARE);
  const recently = (scope: Scope): Scope => ({ ...scope, games: scope.games.filter((game) => game >= first) });
  const evidence = evidenceFor(table, { ...slice, inside: recently(slice.inside), all: recently(slice.all) }, grade);
  const share = Math.log(countedRatio(slice, evidence)) / Math.log(ratio);
  if (evidence.games < LEAST_SLICE_GAMES || Number.isNaN(share)) return 'unknown';
  return share >= 0.5 ? 'holds' : 'faded';
}

/** Says a difference between two parts from the side that a player can act on, and only where plain counts show it. */
function asTold(table: MoveTable, candidate: Candidate): Candidate | undefined {
  const { slice, grade, ratio, z } = candidate;
  const evidence = evidenceFor(table, slice, grade);
  const counted = countedRatio(slice, evidence);
  if (slice.motif)
    return Math.sign(z) * Math.log(counted) >= Math.log(LEAST_RATIO) ? { ...candidate, ratio: counted } : undefined;
  if (slice.baseline !== 'own' && (counted - 1) * z < 0) return undefined;
  if (slice.dimension !== 'moveNumber') return candidate;
  const gapLate = Math.log(evidence.own.value / evidence.opponents.value);
  const gapEarly = Math.log(evidence.ownElsewhere / evidence.opponentsElsewhere);
  // Knowing one's openings is a strength, and must not be told as a weakness in all the rest of the game.
  const isAboutEarlyMoves = Math.abs(gapEarly) > Math.abs(gapLate) && (z < 0 || Number(slice.value) <= LAST_BOOK_CUT);
  return isAboutEarlyMoves ? { ...candidate, slice: beforeTheCut(slice), ratio: 1 / ratio, z: -z } : candidate;
}

function findingOf(history: History, table: MoveTable, candidate: Candidate): Finding {
  const { slice, grade, ratio } = candidate;
  const evidence = evidenceFor(table, slice, grade);
  const { own } = evidence;
  const unerring = slice.motif ? evidence.opponents.value : evidence.ownElsewhere;
  const comparisonRate = own.count === 0 ? unerring : Math.min(1, own.value / ratio);
  const instances = evidence.errors.slice(0, INSTANCES);
  const worstOfEachGame = new Map(instances.toSorted((a, b) => a.loss - b.loss).map((error) => [error.gameId, error]));
  const examples = [...worstOfEachGame.values()].sort((a, b) => b.loss - a.loss).slice(0, EXAMPLES);
  return {
    id: [slice.dimension, slice.value, slice.color, slice.early && 'early'].filter(Boolean).join('/'),
    dimension: slice.dimension,
    value: slice.value,
    grade,
    summary: summaryOf(candidate, evidence, comparisonRate),
    color: slice.color ?? null,
    early: slice.early ?? false,
    games: evidence.games,
    moves: own.moves,
    count: own.count,
    rate: own.value,
    interval: own.interval,
    comparisonRate,
    ratio,
    opponentsRate: evidence.opponents.value,
    split: slice.dimension === 'opening' ? { early: evidence.earlyRate, later: evidence.laterRate } : null,
    cost: ((own.value - comparisonRate) * own.moves * evidence.penalty) / table.ownMoves,
    p: correctedP(candidate),
    recent: recentState(table, candidate),
    examples: examples.map((example) => showMove(history.open(example.gameId), example)),
    instances: instances.map(({ gameId, ply }) => ({ gameId, ply })),
  };
}

/** The differences that are more than chance, each with the slice and grade it was found in. */
export function discover(table: MoveTable): { found: Candidate[]; tried: number } {
  const comparer = new Comparer(table);
  const candidates = candidatesOf(slicesOf(table), comparer);
  // "Better as White" is "worse as Black" again.
  const told = candidates.filter(({ slice, z }) => slice.dimension !== 'color' || z > 0);
  return {
    found: select(told, comparer).flatMap((candidate) => asTold(table, candidate) ?? []),
    tried: candidates.length,
  };
}

export function findingsOf(
  history: History,
  table: MoveTable,
): { findings: Finding[]; strengths: Finding[]; tried: number } {
  const { found, tried } = discover(table);
  const all = found
    .map((candidate) => findingOf(history, table, candidate))
    .sort((a, b) => Math.abs(b.cost) - Math.abs(a.cost));
  return { findings: all.filter(({ ratio }) => ratio > 1), strengths: all.filter(({ ratio }) => ratio < 1), tried };
}
