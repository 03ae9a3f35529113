// A game's moves, tags, clocks and scores are stored beside the text that they were read from, so each vouches for the
// other. That is all there is to go by for a game that was stored without a checksum.

import type { Game } from '../chess/game.ts';
import type { Notice } from '../notices/notice.ts';
import { type ReadGame, readAgain } from './game.ts';
import { tagsOf } from './outline.ts';
import { sharedPlies } from './sameness.ts';
import { isKnown } from './tags.ts';
import { tokensOf } from './tokens.ts';

/** A changed byte does this. A change in how games are read, which may have come in between, does not. */
const differInOnePlace = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.filter((item, place) => JSON.stringify(item) !== JSON.stringify(b[place])).length === 1;

const knownTags = (tags: Game['tags']): string[] =>
  Object.entries(tags).flatMap(([name, value]) => (isKnown(value) && !value.includes('?') ? `${name} ${value}` : []));

/** In so short a game, a change of rules may move one clock alone. */
const FEW_PLIES = 10;

/** Whether a tag, a clock time or a score differs from its text in just one place. `read` is that text, read again. */
export function hasChangedByte(stored: Game, read: ReadGame | Notice): boolean {
  const [kept, written] = [knownTags(stored.tags), knownTags(tagsOf(tokensOf(stored.text)))];
  const names = [`White ${stored.white}`, `Black ${stored.black}`];
  const isChanged = (tag: string) => !kept.includes(tag) && kept.some((each) => differInOnePlace([...each], [...tag]));
  if ([...written, ...names].some(isChanged)) return true;
  if (!('game' in read) || read.game.moves.length < FEW_PLIES) return false;
  const { clocks, evals } = read.game;
  return differInOnePlace(clocks ?? [], stored.clocks ?? []) || differInOnePlace(evals ?? [], stored.evals ?? []);
}

/** Today's reader may stop sooner than an earlier one, or go further. */
export function movesAgree(stored: Game): boolean {
  const read = readAgain(stored);
  // Formats before 7 read some impossible moves of the king as castling, and such a game was kept.
  if (!('game' in read)) return read.code === 'illegalMove' && /K|[O0]-[O0]/.test(read.move);
  return sharedPlies(read.game, stored) >= Math.min(read.game.moves.length, stored.moves.length);
}
