import type { Game } from '../chess/game.ts';
import { type Identity, isKnown, localTime } from './identity.ts';
import { withNotesOf } from './notes.ts';
import { gameUrl } from './tags.ts';

const agree = (a: string | null, b: string | null): boolean => a === null || b === null || a === b;

/** The cheap test, for two records with the same line hash or address: whether nothing in their tags sets them apart. */
export function mayBeCopies(a: Identity, b: Identity): boolean {
  if (a.url && b.url) return a.url === b.url;
  const [first, second] = [a.playedAt ?? '', b.playedAt ?? ''];
  const haveDays = Math.min(first.length, second.length) >= 'YYYY-MM-DD'.length;
  return (
    (first.startsWith(second) || second.startsWith(first)) &&
    agree(a.round, b.round) &&
    (haveDays || agree(a.event, b.event)) &&
    (a.result === b.result || a.result === '*' || b.result === '*')
  );
}

const isFormOf = (part: Game, whole: Game): boolean =>
  (part.result === '*' || part.moves.length === whole.moves.length) &&
  whole.fen === part.fen &&
  part.moves.every((move, ply) => move === whole.moves[ply]);

/** For two that `mayBeCopies`. One address can head several games, in a study or a hand-made file. */
export function areCopies(a: Game, b: Game): boolean {
  const haveAddresses = gameUrl(a.tags) !== null && gameUrl(b.tags) !== null;
  return (haveAddresses || agree(localTime(a), localTime(b))) && (isFormOf(a, b) || isFormOf(b, a));
}

/** A game with what a second copy adds: its end, tags, clocks, scores or more notes. */
export function mergeCopies<Kept extends Game>(kept: Kept, copy: Game): Kept {
  if (copy.text === kept.text) return kept;
  if (copy.moves.length > kept.moves.length) return { ...kept, ...copy, id: kept.id, text: withNotesOf(copy, kept) };
  const text = withNotesOf(kept, copy);
  if (copy.moves.length < kept.moves.length) return { ...kept, text };
  const known = Object.entries(kept.tags).filter(([, value]) => isKnown(value));
  return {
    ...kept,
    result: kept.result === '*' ? copy.result : kept.result,
    tags: { ...kept.tags, ...copy.tags, ...Object.fromEntries(known) },
    clocks: kept.clocks ?? copy.clocks,
    evals: kept.evals ?? copy.evals,
    text,
  };
}
