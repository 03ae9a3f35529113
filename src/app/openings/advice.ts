// What the engine is asked about a repertoire.

import { INITIAL_FEN } from 'chessops/fen';
import { COLORS } from 'chessops/types';
import { at } from '../../at.ts';
import { seenBy } from '../../chess/score.ts';
import type { PlayerView } from '../../choices/view.ts';
import { labelOn } from '../../grading/grade.ts';
import type { Scale } from '../../grading/labels.ts';
import { lossBetween } from '../../grading/loss.ts';
import { lossOf } from '../../grading/steps.ts';
import { lineOf } from '../../openings/line.ts';
import { propose } from '../../openings/repertoire/propose.ts';
import { candidatesAt, type Suggestion, suggestionAmong } from '../../openings/repertoire/suggest.ts';
import type { Price } from '../../openings/repertoire/words.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import { bestAt, factsOfTry, NODES, rootOf, type Search, tryAt } from '../../practice/search.ts';
import { Problem } from '../../problem.ts';
import type { Session } from '../session.ts';
import { peersOf } from './peers.ts';
import { changeRepertoire, loadChosen, loadRepertoire } from './repertoire.ts';
import { recentTree } from './tree.ts';

const spotAfter = (line: readonly string[]) => ({ fen: INITIAL_FEN, moves: [...line] });

/** Of the last move of a line in UCI, for where no analysed game has it. */
export async function priceOf(line: readonly string[], scale: Scale, search: Search): Promise<Price> {
  const [spot, uci] = [spotAfter(line.slice(0, -1)), line.at(-1)];
  if (!uci) throw new Problem({ code: 'illegalLine' });
  const { step } = factsOfTry(await tryAt(spot, uci, await bestAt(spot, NODES.reply, search), search), null);
  return { label: labelOn(scale, step), loss: lossOf(step) };
}

/** Of the best move and these, in one search, so that the scores can be compared. */
async function lossesOf(line: readonly string[], moves: readonly string[], nodes: number, search: Search) {
  const [root, best] = [rootOf(spotAfter(line)), await bestAt(spotAfter(line), nodes, search)];
  const only = [...new Set([at(best.line, 0), ...moves])];
  if (only.length === 1) return new Map([[at(only, 0), 0]]);
  const found = await search({ ...root, only, lines: only.length, limit: { nodes: only.length * nodes } });
  const scoreOf = (index: number) => seenBy(root.position.turn, at(found, index).score);
  return new Map(found.map((each, index) => [at(each.line, 0), lossBetween(scoreOf(0), scoreOf(index))]));
}

const CANDIDATES = 3;
const NODES_EACH = { suggestion: 100_000, proposal: 25_000 };

/** For the position after a line in UCI. Null where the game is over, or if every sound move was dropped. */
export async function suggestionAt(
  session: Session,
  view: PlayerView,
  line: readonly string[],
  search: Search,
): Promise<Suggestion | null> {
  const reached = lineOf(line);
  if (reached.position.isEnd()) return null;
  const color = reached.position.turn;
  const [{ tree }, peers] = [await recentTree(session, view, color), await peersOf(session, view.player)];
  const candidates = candidatesAt(
    reached,
    loadRepertoire(session.library, view.player, color),
    tree,
    peers.after(line),
  );
  const searched = candidates.slice(0, CANDIDATES).map(({ uci }) => uci);
  return suggestionAmong(candidates, await lossesOf(line, searched, NODES_EACH.suggestion, search));
}

export interface Proposal {
  /** How many of the player's moves were added. */
  added: number;
  notes: string[];
}

/**
 * Adds to the repertoire of the view's colour, or to both, from the newest games in view. `name` is as in `Owned`.
 * With `moves`, it adds only after those.
 */
export async function proposeRepertoire(
  session: Session,
  view: PlayerView,
  { name, moves = '' }: { name?: string; moves?: string },
  search: Search,
): Promise<Proposal> {
  const [{ library, say }, { player, filter }] = [session, view];
  const proposal: Proposal = { added: 0, notes: [] };
  for (const color of filter.color ? [filter.color] : COLORS) {
    const lines = await propose({
      from: parseTypedLine(moves),
      tree: (await recentTree(session, view, color)).tree,
      repertoire: loadRepertoire(library, player, color),
      chosen: loadChosen(library, player),
      lossOf: async (way, uci) => (await lossesOf(way, [uci], NODES_EACH.proposal, search)).get(uci) ?? 0,
    });
    await library.write(() => {
      changeRepertoire(library, { player, name, color }, (draft) => {
        for (const { way, uci } of lines) draft.add(draft.addLine(way), uci, true);
      });
      library.markChanged();
    });
    proposal.added += lines.length;
    if (lines.length === 0) proposal.notes.push(say({ code: 'nothingToProposeFrom', color }));
  }
  return proposal;
}
