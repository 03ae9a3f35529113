import type { Game } from '../chess/game.ts';
import { ANY_COMMAND } from './commands.ts';
import { ANALYSIS_TAG, type Line, treeOf } from './tree.ts';
import { makePgn, withoutBraces } from './writer.ts';

const proseOf = (comment: string): string =>
  withoutBraces(comment.replace(ANY_COMMAND, '')).replace(/\s+/g, ' ').trim();

/** Spares most games a second parse: clocks and scores are no notes. */
const mayHaveNotes = (text: string): boolean =>
  /[{;($!?]/.test(text.replace(/\{\s*(?:\[%[^\]]*\]\s*)*\}|\[\w+ "[^\n]*?"\]/g, ''));

function addComments(into: string[], from: readonly string[]): void {
  const known = into.map(proseOf).join(' ');
  into.push(...from.map(proseOf).filter((prose) => !known.includes(prose)));
}

const agree = (a: Line, b: Line): boolean => a.moves.every(({ san }, index) => san === (b.moves[index]?.san ?? san));

function addNotes(into: Line, from: Line): void {
  addComments(into.comments, from.comments);
  for (const [index, move] of from.moves.entries()) {
    const own = into.moves[index];
    if (!own) {
      into.moves.push(move);
      continue;
    }
    addComments(own.comments, move.comments);
    own.nags = [...own.nags, ...move.nags.filter((nag) => !own.nags.includes(nag))];
    for (const variation of move.variations) {
      const same = own.variations.find((known) => agree(known, variation));
      if (same) addNotes(same, variation);
      else own.variations.push(variation);
    }
  }
}

/** The text of `game` with any comments, glyphs and variations that only `copy` has. `copy` may stop short. */
export function withNotesOf(game: Game, copy: Game): string {
  if (!mayHaveNotes(copy.text)) return game.text;
  const tree = treeOf(game);
  const before = JSON.stringify(tree);
  addNotes(tree, treeOf(copy));
  const { [ANALYSIS_TAG]: _stale, ...tags } = game.tags;
  return JSON.stringify(tree) === before ? game.text : makePgn({ ...game, tags }, tree).trim();
}
