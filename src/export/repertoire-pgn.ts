import { at } from '../at.ts';
import { sanOf } from '../chess/notation.ts';
import type { Place, Repertoire } from '../openings/repertoire/repertoire.ts';
import type { MoveNode } from '../pgn/tree.ts';
import { makePgn } from '../pgn/writer.ts';
import { capitalise } from '../wording.ts';

/** It says whose moves are the player's, so that a file with both colours can be imported for either. */
export const REPERTOIRE_TAG = 'PawnprintRepertoire';

const commentsOn = ({ note }: Place): string[] => note.split('\n\n');

/** A position's note and moves are written once, at the end of the shortest way to it. Other lines stop there. */
function movesFrom(place: Place): MoveNode[] {
  const [main = [], ...others] = place.moves.map((uci, index): MoveNode[] => {
    const next = at(place.next, index);
    const isItsWay = next.from?.place === place && next.from.uci === uci;
    const move = { san: sanOf(place.position, uci), nags: [], comments: [], variations: [] };
    return isItsWay ? [{ ...move, comments: commentsOn(next) }, ...movesFrom(next)] : [move];
  });
  main[0]?.variations.push(...others.map((moves) => ({ comments: [], moves })));
  return main;
}

/** One game with variations. */
export function repertoirePgn({ color, start }: Repertoire, player: string): string {
  const tags = {
    Event: `${player}'s repertoire as ${capitalise(color)}`,
    [capitalise(color)]: player,
    Orientation: color,
    [REPERTOIRE_TAG]: color,
  };
  return makePgn({ fen: null, result: '*', tags }, { comments: commentsOn(start), moves: movesFrom(start) });
}
