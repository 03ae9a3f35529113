// The shape of a game, as facts. `words/story.ts` tells it.

import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { type Color, outcomeFor } from '../chess/game.ts';
import { type Hurry, hurryAt } from './clock-use.ts';
import { type Course, decidingMoment } from './deciding.ts';
import { type Prelude, preludeTo } from './prelude.ts';
import { WON_CP } from './standing.ts';
import type { StoryInput } from './story-input.ts';
import {
  CLEAR_LEADS,
  dropAt,
  FAULTS,
  type Fault,
  faultAt,
  isBig,
  isUpheld,
  LEADS,
  type Lead,
  type LeadStanding,
  leadsIn,
  STANDINGS,
  type Stretch,
  scoreAt,
  stands,
  startOfRun,
  stretchOf,
} from './stretches.ts';

/** The deciding move. */
export interface Turn {
  ply: number;
  fault: Fault;
  hurry: Hurry | null;
  /** The kind of endgame that it was made in. */
  ending: 'pawn' | 'rook' | 'other' | null;
}

/** What led to a win. The winner `kept` the lead from the turn on, or else came to the lead of `finish`. */
export interface Decided {
  turn: Turn | null;
  kept: Stretch<'clearlyBetter' | 'better'> | null;
  finish: Lead | null;
}

/** The last position. */
export type Board = Stretch<LeadStanding | 'level' | 'close'>;

export type Shape =
  /** `outplayed` is for a game that no one blunder decided. */
  | ({ kind: 'blunder' | 'outplayed'; prelude: Prelude | null } & Decided)
  | ({ kind: 'cleanWin'; safe: Stretch<'safe'> } & Decided)
  | ({ kind: 'seeSaw'; leads: Lead[] } & Decided)
  /** A swindle is a win thrown away by the opponent. `back` is how the other side stood before the turn, or else after it. */
  | ({ kind: 'thrownWin' | 'swindle'; lead: Lead; back: Stretch<'clearlyBetter' | 'alive'> | null } & Decided)
  /** The move before the turn had given a chance: to take over, or only to get back into the game. */
  | ({ kind: 'missedChance'; prelude: Prelude | null; turn: Turn; chance: Stretch } & Decided)
  /** Small errors alone led from `start` to `reached`. */
  | { kind: 'slide'; prelude: Prelude | null; start: Stretch<'safe'>; reached: Stretch<'clearlyBetter'> }
  /** `dropper` was not lost at the end, or for a draw was winning. That is sure only if `isDeciding`. */
  | { kind: 'flag' | 'cutShort'; prelude: Prelude | null; dropper: Color; board: Board | null; isDeciding: boolean }
  | { kind: 'levelDraw' | 'foughtDraw' | 'unfinished'; prelude: Prelude | null; board: Board | null }
  | { kind: 'noMoves' };

export function boardOf(input: StoryInput): Board | null {
  const end = input.moves.length;
  return stretchOf(input, 'black', LEADS, end) ?? stretchOf(input, 'white', [...LEADS, 'level', 'close'], end);
}

/** Fewer than the phase allows, so that nobody would call it a middlegame. */
const MOST_ENDGAME_PIECES = 4;

function endingAt({ positions }: StoryInput, ply: number): Turn['ending'] {
  const { occupied, pawn, king, rook, queen, white } = at(positions, ply).board;
  const pieces = occupied.diff(pawn).diff(king);
  if (pieces.isEmpty()) return 'pawn';
  if (pieces.size() > MOST_ENDGAME_PIECES || queen.size() > 0) return null;
  return pieces.equals(rook) && 2 * rook.intersect(white).size() === rook.size() ? 'rook' : 'other';
}

const UNDONE_CP = 80;

/** Null unless the move is surely an error, made when the game was surely not lost. */
function turnAt(input: StoryInput, ply: number): Turn | null {
  const { color } = at(input.moves, ply);
  const fault = stands(input, color, 'alive', ply) ? faultAt(input, ply) : null;
  const wasLost = ply >= 2 && [ply - 2, ply - 1].every((position) => scoreAt(input, color, position) <= -WON_CP);
  // A game does not turn on an error that the reply all but undoes.
  const isUndone =
    ply + 1 < input.moves.length && scoreAt(input, color, ply) - scoreAt(input, color, ply + 2) < UNDONE_CP;
  if (!fault || isUndone || (wasLost && !chanceAt(input, ply))) return null;
  return { ply, fault, hurry: hurryAt(input, ply), ending: endingAt(input, ply) };
}

function decidedBy(input: StoryInput, turn: Turn | null, winner: Color | null): Decided {
  if (!winner) return { turn, kept: null, finish: null };
  const end = input.moves.length;
  const from = startOfRun(input, winner, 'better', end, turn ? turn.ply + 1 : 0);
  const [finish = null] = leadsIn(input, from, end);
  const standings = finish?.from === from ? (['clearlyBetter', 'better'] as const) : (['clearlyBetter'] as const);
  // A blunder that follows a smaller error is too much to leave out.
  const isOutdone = turn?.fault === 'error' && typeof finish?.gift === 'number';
  const kept = turn && !isOutdone ? stretchOf(input, winner, standings, turn.ply + 1, end) : null;
  return { turn, kept, finish: kept ? null : finish };
}

const SLIDE = { from: -60, to: STANDINGS.muchBetter.needs[0], leastPlies: 7, leastErrors: 2, mostDrop: 180 };

/** From the loser's last good position to a lost one. */
function slideOf(input: StoryInput, loser: Color): Shape | null {
  const [{ moves }, winner] = [input, opposite(loser)];
  const behind = startOfRun(input, winner, 'clearlyBetter', moves.length);
  const to = moves.findIndex((_, position) => position >= behind && scoreAt(input, winner, position) >= SLIDE.to);
  const from = moves.findLastIndex((_, position) => position < to && scoreAt(input, loser, position) >= SLIDE.from);
  const own = moves.flatMap(({ color }, ply) => (color === loser && ply >= from && ply < to ? ply : []));
  const isGradual =
    from >= 0 &&
    to - from >= SLIDE.leastPlies &&
    own.filter((ply) => isUpheld(at(moves, ply))).length >= SLIDE.leastErrors &&
    own.every((ply) => dropAt(input, ply) <= SLIDE.mostDrop);
  const start = isGradual && stretchOf(input, loser, ['safe'], from);
  if (!start) return null;
  const reached = { side: winner, standing: 'clearlyBetter', from: to, to: moves.length } as const;
  return { kind: 'slide', prelude: preludeTo(input, from), start, reached };
}

/** What the opponent's error had given the mover, where that stood for this one move. */
function chanceAt(input: StoryInput, ply: number): Stretch | null {
  const [{ color }, given] = [at(input.moves, ply), input.moves[ply - 1]];
  if (!given || !isUpheld(given) || stands(input, color, 'better', ply - 1)) return null;
  const wasBehind = ply >= 3 && stretchOf(input, opposite(color), CLEAR_LEADS, ply - 3, ply - 1);
  const isWayBack = wasBehind && dropAt(input, ply - 1) >= FAULTS.blunder.means;
  return stretchOf(input, color, isWayBack ? [...CLEAR_LEADS, 'safe'] : CLEAR_LEADS, ply);
}

/** So short a win says little of the winner. */
const LEAST_CLEAN_PLIES = 30;

/** The game as `dropper` lost it, or let a win go. Null for a draw in which they had none to let go. */
function shapeOfDrop(input: StoryInput, dropper: Color): Shape | null {
  const { course, moves, viewpoint } = input;
  const [other, end, isDraw] = [opposite(dropper), moves.length, course.result === '1/2-1/2'];
  const ply = decidingMoment(course, dropper, viewpoint.slope)?.ply;
  if (ply === 'ending') {
    const isDeciding = stands(input, dropper, isDraw ? 'muchBetter' : 'alive', end);
    const kind = course.ending === 'time' ? 'flag' : 'cutShort';
    return { kind, prelude: preludeTo(input, end), dropper, board: boardOf(input), isDeciding };
  }
  const decided = decidedBy(input, ply === undefined ? null : turnAt(input, ply), isDraw ? null : other);
  const { turn, finish } = decided;
  const before = turn?.ply ?? (finish ? (finish.gift ?? Math.max(0, finish.from - 1)) : end);
  const leads = leadsIn(input, 0, before);
  const lead = leads.findLast((each) => each.side === dropper && isBig(each));
  const chance = turn && chanceAt(input, turn.ply);
  if (turn && chance && (!isDraw || scoreAt(input, dropper, turn.ply) >= WON_CP))
    return { kind: 'missedChance', prelude: preludeTo(input, turn.ply - 1), chance, ...decided, turn };
  if (lead && leads.length > 1) return { kind: 'seeSaw', leads, ...decided };
  if (lead) {
    const back =
      stretchOf(input, other, ['alive'], before - 1, before) ??
      (turn && stretchOf(input, other, ['clearlyBetter', 'alive'], before + 1));
    return { kind: dropper === viewpoint.color ? 'thrownWin' : 'swindle', lead, back, ...decided };
  }
  if (isDraw) return null;
  const slide = !turn && slideOf(input, dropper);
  if (slide) return slide;
  const prelude = preludeTo(input, before);
  const isSmooth = prelude?.kind !== 'comeback' && prelude?.kind !== 'chance' && !leads.some(isBig);
  const mayBeClean = other === viewpoint.color && end >= LEAST_CLEAN_PLIES && isSmooth && (turn || finish);
  const safe = mayBeClean && stretchOf(input, other, ['safe'], 0, end);
  if (safe) return { kind: 'cleanWin', safe, ...decided };
  return { kind: turn?.fault === 'blunder' ? 'blunder' : 'outplayed', prelude, ...decided };
}

export function shapeOf(input: StoryInput): Shape {
  const { course, moves, viewpoint } = input;
  if (moves.length === 0) return { kind: 'noMoves' };
  const [own, other] = [viewpoint.color, opposite(viewpoint.color)];
  const outcome = outcomeFor(own, course.result);
  const dropped =
    outcome && ((outcome !== 'win' && shapeOfDrop(input, own)) || (outcome !== 'loss' && shapeOfDrop(input, other)));
  if (dropped) return dropped;
  const prelude = preludeTo(input, moves.length);
  const isLevel = prelude?.kind === 'even' || prelude?.kind === 'early';
  return { kind: outcome ? (isLevel ? 'levelDraw' : 'foughtDraw') : 'unfinished', prelude, board: boardOf(input) };
}

/** For a game that is nobody's in particular: the side with the most to learn from it. */
export function sideToTell(course: Course, slope: number): Color {
  if (course.result !== '1/2-1/2') return course.result === '1-0' ? 'black' : 'white';
  const fallOf = (color: Color) => decidingMoment(course, color, slope)?.fall ?? 0;
  return fallOf('black') > fallOf('white') ? 'black' : 'white';
}
