// The tactical ideas that are practised on fresh positions.

import { type Consequence, isMate } from '../../explain/consequence.ts';
import { keyMoveOf } from '../../explain/mechanism.ts';
import type { Mechanism } from '../../explain/motifs/entry.ts';
import type { Motif } from '../../explain/motifs.ts';

/** In the order in which they are learnt. */
export const IDEAS = [
  'hangingPiece',
  'mate',
  'fork',
  'backRankMate',
  'pin',
  'skewer',
  'discoveredAttack',
  'removeDefender',
  'trappedPiece',
  'promotion',
] as const satisfies (Motif | 'removeDefender')[];

export type Idea = (typeof IDEAS)[number];

export const isIdea = (name: string): name is Idea => (IDEAS as readonly string[]).includes(name);

const OF_MECHANISM: Partial<Record<Mechanism['kind'], Idea>> = {
  fork: 'fork',
  skewer: 'skewer',
  pin: 'pin',
  leavesPinned: 'pin',
  attackOnPinned: 'pin',
  cannotTake: 'pin',
  cannotTakeBack: 'pin',
  discoveredCheck: 'discoveredAttack',
  discoveredAttack: 'discoveredAttack',
  trap: 'trappedPiece',
  takesDefender: 'removeDefender',
  luresDefender: 'removeDefender',
  chasesDefender: 'removeDefender',
};

/** The one that the line's explanation names. Undefined if it works in some other way. */
export function ideaOf(found: Consequence): Idea | undefined {
  const has = (motif: Motif) => found.tactics.some((tactic) => tactic.motif === motif && !tactic.isAside);
  if (isMate(found)) return has('backRankMate') ? 'backRankMate' : 'mate';
  if (has('hangingPiece') && found.line.plies.length === 1) return 'hangingPiece';
  if (has('promotion')) return 'promotion';
  const key = keyMoveOf(found);
  return key && OF_MECHANISM[key.mechanism.kind];
}
