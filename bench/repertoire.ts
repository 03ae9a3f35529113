// How well a repertoire from the older half of a history serves the newer half.
import { parseArgs } from 'node:util';
import { COLORS } from 'chessops/types';
import { loadHistory } from '../src/app/coaching/history.ts';
import { peersOf } from '../src/app/openings/peers.ts';
import { loadTree } from '../src/app/openings/tree.ts';
import { resolvePlayer } from '../src/app/players/players.ts';
import type { Session } from '../src/app/session.ts';
import { uciOfCode } from '../src/chess/codes.ts';
import type { Color } from '../src/chess/game.ts';
import { gambitAt } from '../src/chess/opening.ts';
import { positionKey } from '../src/chess/path.ts';
import { afterMove, moveOf, startPosition } from '../src/chess/position.ts';
import type { PlayerView } from '../src/choices/view.ts';
import { NO_CHOICES } from '../src/history/history.ts';
import { Chosen } from '../src/openings/chosen.ts';
import { traceHabits } from '../src/openings/habits/trace.ts';
import { lineOf, lineTo, startsAsUsual } from '../src/openings/line.ts';
import { BANDS, countsKey, type OpeningCounts } from '../src/openings/peers.ts';
import { Draft } from '../src/openings/repertoire/draft.ts';
import { coverageOf, repliesIn } from '../src/openings/repertoire/gaps.ts';
import { propose, REPERTOIRE_GAMES } from '../src/openings/repertoire/propose.ts';
import type { Repertoire } from '../src/openings/repertoire/repertoire.ts';
import type { OpeningTree, TreeGame } from '../src/openings/tree.ts';
import { wholePercent } from '../src/wording.ts';
import { HISTORY_NAMES } from './data.ts';
import { inLibrary, libraryOf } from './libraries.ts';

const { values } = parseArgs({
  options: { set: { type: 'string', default: 'report' }, 'peer-games': { type: 'string' } },
});
const [FIRST_MOVES, GAPS] = [6, 10];

async function proposedFrom(tree: OpeningTree, color: Color): Promise<Repertoire> {
  const draft = new Draft(color, new Map(), '');
  const lossOf = () => Promise.reject(new Error('Analyse the whole history first.'));
  for (const { way, uci } of await propose({
    tree,
    repertoire: draft.repertoire,
    chosen: new Chosen(NO_CHOICES),
    lossOf,
  }))
    draft.add(draft.addLine(way), uci, true);
  return draft.repertoire;
}

/** Of the player's first moves in a game: for each, whether the repertoire had a move there, and whether it was that one. */
function firstMovesIn(game: TreeGame, repertoire: Repertoire) {
  const plies = Array.from({ length: FIRST_MOVES }, (_, move) => 2 * move + Number(game.color === 'black'));
  return plies
    .filter((ply) => ply < game.path.length)
    .map((ply) => {
      const moves = repertoire.at(lineTo({ game, ply }).position)?.moves ?? [];
      return { isCovered: moves.length > 0, isFollowed: moves.includes(uciOfCode(game.path.move(ply))) };
    });
}

/** The first position without an answer, in a game in which the player had kept to the repertoire until then. */
function gapMetIn(game: TreeGame, repertoire: Repertoire): number | undefined {
  const last = repertoire.lastKnownIn(game.path);
  const isReply = last && last.place.position.turn !== repertoire.color && last.ply < game.path.length;
  return isReply ? game.path.position(last.ply + 1) : undefined;
}

/** The unanswered replies that the most games have, at any level. */
function mostPopular(repertoire: Repertoire, counts: OpeningCounts): number[] {
  const replies = repertoire.places
    .filter(({ position }) => position.turn !== repertoire.color)
    .flatMap(({ position }) => {
      const numbers = counts[countsKey(position)]?.slice(BANDS) ?? [];
      return Array.from({ length: numbers.length / (1 + 2 * BANDS) }, (_, index) => {
        const [move = 0, ...tallies] = numbers.slice(index * (1 + 2 * BANDS), (index + 1) * (1 + 2 * BANDS));
        const games = tallies.reduce((sum, each, field) => sum + (field % 2 === 0 ? each : 0), 0);
        return { reached: afterMove(position, moveOf(uciOfCode(move))), games };
      });
    });
  const open = replies.filter(({ reached }) => !repertoire.answers(reached)).sort((a, b) => b.games - a.games);
  return [...new Set(open.map(({ reached }) => positionKey(reached)))].slice(0, GAPS);
}

async function gambitsIn(session: Session, view: PlayerView) {
  const { history } = await loadHistory(session.library, view);
  const isGambit = ({ moves, ply }: { moves: { move(ply: number): number }; ply: number }) => {
    const line = Array.from({ length: ply + 1 }, (_, each) => uciOfCode(moves.move(each)));
    return gambitAt(lineOf(line).position) !== null;
  };
  const usual = new Set((await loadTree(session, view)).tree.games.filter(startsAsUsual).map(({ id }) => id));
  const gambits = traceHabits(history).habits.filter(({ errors }) =>
    errors.some((error) => usual.has(error.gameId) && isGambit(error)),
  );
  return {
    'repeated gambits with a bad label': gambits.length,
    'called a habit': gambits.filter(({ isChosen }) => !isChosen).length,
  };
}

async function measured(session: Session) {
  const view = { player: resolvePlayer(session, undefined), filter: {}, scale: 'centipawn' } as const;
  const all = (await loadTree(session, view)).tree.games.filter(startsAsUsual);
  // The tuning set is the older half, halved again.
  const games = values.set === 'tuning' ? all.slice(0, all.length >> 1) : all;
  const [older, newer] = [games.slice(0, games.length >> 1), games.slice(games.length >> 1)];
  const [peers, counts] = [
    await peersOf(session, view.player),
    JSON.parse(await session.host.readAsset('openingCounts')),
  ];
  const sums = { moves: 0, covered: 0, followed: 0, met: 0, expected: 0, gaps: 0, popular: 0, seen: 0, popularSeen: 0 };
  for (const color of COLORS) {
    const ids = older.flatMap((game) => (game.color === color ? game.id : [])).slice(-REPERTOIRE_GAMES);
    const { tree } = await loadTree(session, { ...view, filter: { ids } });
    const [repertoire, later] = [await proposedFrom(tree, color), newer.filter((game) => game.color === color)];
    const moves = later.flatMap((game) => firstMovesIn(game, repertoire));
    const met = later.flatMap((game) => gapMetIn(game, repertoire) ?? []);
    const replies = repliesIn(tree, peers, values['peer-games'] ? Number(values['peer-games']) : undefined);
    const foretold = coverageOf(repertoire, tree, replies).gaps;
    const gaps = foretold.map(({ fen }) => positionKey(startPosition(fen)));
    sums.expected += foretold.reduce((sum, { share }) => sum + share * later.length, 0);
    const popular = mostPopular(repertoire, counts);
    sums.moves += moves.length;
    sums.covered += moves.filter(({ isCovered }) => isCovered).length;
    sums.followed += moves.filter(({ isFollowed }) => isFollowed).length;
    sums.met += met.length;
    sums.gaps += met.filter((key) => gaps.includes(key)).length;
    sums.popular += met.filter((key) => popular.includes(key)).length;
    sums.seen += gaps.filter((key) => met.includes(key)).length;
    sums.popularSeen += popular.filter((key) => met.includes(key)).length;
  }
  return {
    player: view.player.name,
    'newer games': newer.length,
    'moves covered': wholePercent(sums.covered / sums.moves),
    followed: wholePercent(sums.followed / sums.moves),
    'replies without an answer': sums.met,
    'in the gaps': sums.gaps,
    'in the most popular': sums.popular,
    'foretold for the gaps': Math.round(sums.expected),
    'gaps met': sums.seen,
    'popular met': sums.popularSeen,
    ...(await gambitsIn(session, view)),
  };
}

const rows: object[] = [];
for (const name of HISTORY_NAMES) rows.push(await inLibrary(await libraryOf(name), measured));
console.table(rows);
