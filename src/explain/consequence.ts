import { at } from '../at.ts';
import { gainOf } from './exchange.ts';
import type { Sighting } from './motifs/entry.ts';
import { MOTIF_ENTRIES, type Motif } from './motifs.ts';
import { LEAST_PIECE_GAIN, type PlayOut } from './play-out.ts';
import { everyOther, isForcing, type Ply } from './ply.ts';
import { spoilsOf } from './spoils.ts';
import { restsOnPoorDefence } from './unforced.ts';

export interface Tactic extends Sighting {
  motif: Motif;
  /** The index in the line of the move that makes it. */
  index: number;
}

/** What comes later is mostly a short search's guess, or mopping up. A line that mates is believed to its end. */
const USUAL_MOVES = 2;

/** Each motif that the line shows, at its first appearance. One that makes the line work comes before an aside. */
export function tacticsIn(line: PlayOut): Tactic[] {
  return MOTIF_ENTRIES.flatMap(({ name, detect, withinMoves = USUAL_MOVES }) => {
    const end = line.mates ? line.plies.length : Math.min(line.plies.length, 2 * withinMoves);
    let aside: Tactic | undefined;
    for (let index = 0; index < end; index += 2) {
      const sighting = detect(line, index);
      if (sighting?.isAside) aside ??= { motif: name, index, ...sighting };
      else if (sighting) return [{ motif: name, index, ...sighting }];
    }
    return aside ?? [];
  });
}

/** What a line wins and how. */
export interface Consequence {
  line: PlayOut;
  /** The engine's count, which holds even where its line stops short of the mate. */
  mateIn: number | null;
  tactics: Tactic[];
  /** Sure enough for a sentence to say that it wins. */
  isSure: boolean;
  failure?: Failure;
}

/** The defence that a person would try after the moves of `start`, and what it loses to. */
export interface Failure {
  start: Ply[];
  tried: Ply;
  /** Only the next move, where the win is too long to tell. */
  answer: Consequence | Ply;
}

export const isMate = (found: Consequence): boolean => found.mateIn !== null || found.line.mates;

/** In plies. */
const LONGEST_PAWN_WIN = 3;
export const LONGEST_PLAIN_WIN = 5;

/** In plies. A line that stops at its point has not shown that the gain is kept. */
const LEAST_SEQUEL = 2;

/** A line that wins far more than the score says has a bad move in its tail. */
export const LEAST_LOSS_A_PAWN = 30;

/** A line from fewer nodes than this is believed only where the board bears it out. */
export const TRUSTED_NODES = 10_000;

export const isForced = ({ plies }: PlayOut): boolean => everyOther(plies).every(isForcing);

/** It takes what is there to be taken: anything in one move, or a piece, whatever is then traded. */
function isPlain(line: PlayOut): boolean {
  const taken = gainOf(at(line.plies, 0));
  return line.plies.length === 1 ? taken > 0 : taken >= LEAST_PIECE_GAIN && line.plies.length === 3 && isForced(line);
}

/** Null for a gain that the trades after it strike out, which leaves nothing to name. */
export function unconfirmed(line: PlayOut): Consequence | null {
  if (line.gain <= 0) return null;
  const { won, promotion } = spoilsOf(line);
  return won.length > 0 || promotion ? { line, mateIn: null, tactics: tacticsIn(line), isSure: false } : null;
}

export function consequence(
  line: PlayOut,
  mateIn: number | null,
  nodes: number,
  loss = Number.POSITIVE_INFINITY,
): Consequence | null {
  if (mateIn !== null) return { line, mateIn, tactics: tacticsIn(line), isSure: true };
  const tactics = unconfirmed(line)?.tactics;
  if (!tactics) return null;
  if (isPlain(line)) return { line, mateIn, tactics, isSure: true };
  // A pawn that falls after several quiet moves is one of many things that might happen, and explains nothing.
  const isSoon = line.plies.length <= (line.gain > 1 ? LONGEST_PLAIN_WIN : LONGEST_PAWN_WIN) + (isForced(line) ? 2 : 0);
  const fitsScore = line.gain * LEAST_LOSS_A_PAWN <= loss;
  const hasPoint = tactics.some(({ isAside }) => !isAside);
  const isSure =
    fitsScore && nodes >= TRUSTED_NODES && line.rest.length >= LEAST_SEQUEL && !restsOnPoorDefence(line, hasPoint);
  const isTactic = hasPoint && (isSoon || line.gain > 1);
  return (isSoon && fitsScore) || isTactic ? { line, mateIn, tactics, isSure } : null;
}

const MATE_WEIGHT = 100;

export const weightOf = (found: Consequence | null | undefined): number =>
  found ? (found.mateIn === null ? found.line.gain : MATE_WEIGHT) : 0;

export function motifsOf(found: Consequence | null): Motif[] {
  const motifs = found?.tactics.map((tactic) => tactic.motif) ?? [];
  return found?.mateIn && !motifs.includes('mate') ? ['mate', ...motifs] : motifs;
}
