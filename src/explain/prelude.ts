// How a game had gone before some position.

import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import type { StoryInput } from './story-input.ts';
import { faultAt, isBig, LEADS, type Lead, leadsIn, type Stretch, stands, startOfRun, stretchOf } from './stretches.ts';

export type Prelude =
  /** Too little was played to tell. */
  | { kind: 'early' }
  | { kind: 'even'; stretch: Stretch<'level' | 'close' | 'open'> }
  | { kind: 'lead'; lead: Lead }
  | { kind: 'comeback'; lead: Lead; back: Stretch<'alive'> }
  | { kind: 'swings'; leads: Lead[] }
  /** A big lead stood for one move, and `ply` let it go. */
  | { kind: 'chance'; ply: number; chance: Stretch };

/** Of a move that is still to come, and of the game's last. */
const LAST_EARLY_MOVE = { next: 7, last: 4 };
/** In plies. A shorter stretch is not worth a sentence. */
const LEAST = { even: 14, whole: 4, edge: 5 };
/** A close stretch that covers this much says more than that nobody ever led by much. */
const MOST_OF_IT = 0.7;

function chanceBefore(input: StoryInput, to: number): Prelude | null {
  for (let ply = to - 1; ply >= 0; ply--) {
    const { color } = at(input.moves, ply);
    const chance = faultAt(input, ply) === 'blunder' && stretchOf(input, color, LEADS, ply);
    if (chance && isBig(chance) && stands(input, opposite(color), 'safe', ply + 1))
      return { kind: 'chance', ply, chance };
  }
  return null;
}

function evenBefore(input: StoryInput, last: number): Prelude | null {
  let [from, to] = [0, -1];
  for (let position = 0; position <= last; position++) {
    const start = startOfRun(input, 'white', 'close', position);
    if (position - start > to - from) [from, to] = [start, position];
  }
  const isWhole = to - from === last && (last >= LEAST.whole || last === input.moves.length);
  const close = isWhole || to - from >= LEAST.even ? stretchOf(input, 'white', ['level', 'close'], from, to) : null;
  const open = last >= LEAST.whole ? stretchOf(input, 'white', ['open'], 0, last) : null;
  const stretch = to - from >= MOST_OF_IT * last ? (close ?? open) : (open ?? close);
  return stretch && { kind: 'even', stretch };
}

/** A small lead that has lasted up to a position. */
function edgeBefore(input: StoryInput, to: number): Prelude | null {
  const side = stands(input, 'white', 'better', to) ? 'white' : 'black';
  const from = startOfRun(input, side, 'better', to);
  return to - from >= LEAST.edge ? { kind: 'lead', lead: { side, standing: 'better', from, to, gift: null } } : null;
}

/** When the side behind was last back in the game. It may have fallen behind again by `last`. */
function wayBack(input: StoryInput, lead: Lead, last: number): Stretch<'alive'> | null {
  const other = opposite(lead.side);
  for (let to = last; to > lead.to; to--) {
    const isBack = stands(input, other, 'safe', to) || (to === last && isBig(lead));
    const back = isBack && stretchOf(input, other, ['alive'], to - 1, to);
    if (back) return back;
  }
  return null;
}

export function preludeTo(input: StoryInput, to: number): Prelude | null {
  const leads = leadsIn(input, 0, to);
  if (leads.length > 1) return { kind: 'swings', leads };
  const [lead] = leads;
  if (lead) {
    const back = wayBack(input, lead, to);
    return back ? { kind: 'comeback', lead, back } : { kind: 'lead', lead };
  }
  const isEarly =
    at(input.positions, 0).board.occupied.size() === 32 &&
    at(input.positions, to).fullmoves <= LAST_EARLY_MOVE[to < input.moves.length ? 'next' : 'last'];
  return chanceBefore(input, to) ?? edgeBefore(input, to) ?? (isEarly ? { kind: 'early' } : evenBefore(input, to));
}
