// How a repertoire stands against the games.

import { COLORS } from 'chessops/types';
import type { Color } from '../../chess/game.ts';
import type { PlayerView } from '../../choices/view.ts';
import type { Audience } from '../../history/history.ts';
import { type Departure, departureIn, type Lapses, lapsesOf } from '../../openings/repertoire/departures.ts';
import { type Coverage, coverageOf, type Gap, repliesIn } from '../../openings/repertoire/gaps.ts';
import { type OutlineRow, outlineOf } from '../../openings/repertoire/outline.ts';
import type { Suggestion } from '../../openings/repertoire/suggest.ts';
import { parseTypedLine } from '../../pgn/typed-line.ts';
import type { Search } from '../../practice/search.ts';
import { type NeedCounts, needCounts } from '../practice/drill.ts';
import type { Session } from '../session.ts';
import { suggestionAt } from './advice.ts';
import { peersOf } from './peers.ts';
import { loadRepertoire, loadRepertoires } from './repertoire.ts';
import { type LoadedTree, loadTree, recentFilter, recentTree } from './tree.ts';

export interface RepertoireOverview extends Coverage, Lapses {
  color: Color;
  /** The player's moves in it. */
  moves: number;
  /** The newest games with that colour, which the rest goes by, and the filter `last` that gives them. */
  recent: { games: number; last: number };
  lines: OutlineRow[];
  /** The positions that want drilling. */
  drill: NeedCounts;
}

export async function overviewOf(session: Session, view: PlayerView, color: Color): Promise<RepertoireOverview> {
  const { tree } = await recentTree(session, view, color);
  const peers = await peersOf(session, view.player);
  const repertoire = loadRepertoire(session.library, view.player, color);
  return {
    color,
    moves: repertoire.ownPlaces.reduce((moves, place) => moves + place.moves.length, 0),
    recent: { games: tree.games.length, last: recentFilter(view, color).last },
    ...coverageOf(repertoire, tree, repliesIn(tree, peers)),
    ...lapsesOf(repertoire, tree),
    lines: outlineOf(repertoire),
    drill: await needCounts(session, view, repertoire, new Date()),
  };
}

export interface RepertoireReport extends Audience {
  colors: (Omit<RepertoireOverview, 'gaps'> & { gaps: (Gap & { suggestion: Suggestion | null })[] })[];
  /** Of all the games in view, newest first. */
  departures: (Departure & { gameId: string; color: Color })[];
}

/** Each takes the engine a second or so. */
const GAPS_ANSWERED = 5;

/** Of the view's colour, or of both. Without `search`, no gap gets a suggestion. */
export async function repertoireReport(session: Session, view: PlayerView, search?: Search): Promise<RepertoireReport> {
  const [{ tree, player, isReader, scale }, colors]: [LoadedTree, RepertoireReport['colors']] = [
    await loadTree(session, view),
    [],
  ];
  for (const color of view.filter.color ? [view.filter.color] : COLORS) {
    const overview = await overviewOf(session, view, color);
    const answerTo = ({ line }: Gap, rank: number) =>
      search && overview.moves > 0 && rank < GAPS_ANSWERED
        ? suggestionAt(session, view, parseTypedLine(line.join(' ')), search)
        : null;
    const gaps = overview.gaps.map(async (gap, rank) => ({ ...gap, suggestion: await answerTo(gap, rank) }));
    colors.push({ ...overview, gaps: await Promise.all(gaps) });
  }
  const repertoires = loadRepertoires(session.library, view.player);
  const departures = tree.games.toReversed().flatMap(({ id, color, path }) => {
    const departure = departureIn(repertoires[color], path);
    return departure ? { gameId: id, color, ...departure } : [];
  });
  return { player, isReader, scale, colors, departures };
}
