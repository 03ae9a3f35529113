import { opposite } from 'chessops/util';
import type { Color } from '../chess/game.ts';
import { parseClock } from '../chess/time-control.ts';
import type { Scale } from '../grading/labels.ts';
import type { Digest } from '../patterns/digest.ts';
import { gamesAfterLoss, type History } from '../patterns/history.ts';
import { matching, type Selection } from './filter.ts';
import { openingOf } from './games.ts';
import { type Library, query } from './library.ts';

type PlayerSelection = Selection & { keys: readonly string[] };

/** Who has scored the selected games, the evaluator with the most first. */
export function evaluatorsOf(library: Library, selection: Selection): { evaluator: string; games: number }[] {
  return library.all(
    query
      .selectFrom('digests')
      .select(({ fn }) => ['evaluator', fn.countAll<number>().as('games')])
      .where('game', 'in', query.selectFrom('games').select('n').where(matching(selection)))
      .groupBy('evaluator')
      .orderBy('games', 'desc')
      .orderBy('evaluator', 'desc'),
  );
}

export function loadHistory(
  library: Library,
  player: string,
  selection: PlayerSelection,
  evaluator: string,
  scale: Scale,
): History {
  const colorOf = (whiteKey: string): Color => (selection.keys.includes(whiteKey) ? 'white' : 'black');
  // A loss is followed by the next game played, whether or not the filters keep both.
  const everyGame = query
    .selectFrom('games')
    .select(['id', 'white_key', 'result', 'played_at as playedAt'])
    .where(matching({ keys: selection.keys }))
    .orderBy('played_at')
    .orderBy('n');
  const afterLoss = gamesAfterLoss(library.all(everyGame).map((row) => ({ ...row, color: colorOf(row.white_key) })));
  const selected = query
    .selectFrom('games')
    .select(['n', 'id', 'white_key', 'played_at', 'speed', 'time_control', 'eco', 'opening', 'family'])
    .where(matching(selection));
  const rows = library.all(
    query
      .selectFrom(selected.as('selected'))
      .innerJoin('digests', 'game', 'n')
      .selectAll('selected')
      .select(['effort', 'accuracy', 'moves'])
      .where('evaluator', '=', evaluator)
      .orderBy('played_at')
      .orderBy('n'),
  );
  return {
    player,
    scale,
    evaluator: evaluator || null,
    games: rows.map((row) => {
      const color = colorOf(row.white_key);
      const accuracy = (JSON.parse(row.accuracy) as Digest['accuracy'])[scale];
      return {
        id: row.id,
        color,
        playedAt: row.played_at,
        speed: row.speed,
        clock: parseClock(row.time_control ?? undefined),
        opening: openingOf(row),
        effort: row.effort,
        accuracy: accuracy[color],
        opponentAccuracy: accuracy[opposite(color)],
        followsLoss: afterLoss.has(row.id),
        moves: row.moves,
      };
    }),
  };
}
