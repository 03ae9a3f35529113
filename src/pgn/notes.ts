import { parsePgn } from './reader.ts';
import { type MoveNode, treeOf } from './tree.ts';

const COMMANDS = /\[%[^\]]*\]/g;

function sizeOf(line: readonly MoveNode[]): number {
  return line.reduce(
    (size, { comments, nags, variations }) =>
      size +
      comments.join('').replace(COMMANDS, '').trim().length +
      nags.length +
      variations.reduce((sum, variation) => sum + variation.moves.length + sizeOf(variation.moves), 0),
    0,
  );
}

/** How much a person has written into a game: comments, glyphs and variations, but no clocks and nothing of ours. */
export function notesIn(text: string): number {
  if (!/[{;($!?]/.test(text.replace(/\{\s*(?:\[%[^\]]*\]\s*)*\}|\[\w+ "[^\n]*\]/g, ''))) return 0;
  const entry = parsePgn(text).find((found) => found.kind === 'game');
  if (!entry) return 0;
  const { comments, moves } = treeOf(entry.game);
  return comments.join('').replace(COMMANDS, '').trim().length + sizeOf(moves);
}
