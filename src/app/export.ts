import type { GameFormat } from '../choices/formats.ts';
import type { Page, View } from '../choices/view.ts';
import { reviewGame } from '../explain/review.ts';
import { annotatedPgn } from '../export/annotated-pgn.ts';
import { CSV_TABLES } from '../export/csv.ts';
import { loadAnalysis } from '../store/analyses.ts';
import { loadGame } from '../store/games.ts';
import { gameIds } from '../store/listing.ts';
import { gameList } from './games.ts';
import type { Reasons } from './reasons.ts';
import type { Session } from './session.ts';
import { notesOnGame } from './stars.ts';
import { type Subject, tellerOf } from './teller.ts';

const GAMES_AT_ONCE = 20;
const OLDEST_FIRST: Page = { sort: 'date', ascending: true, offset: 0 };

function* storedGames(session: Session, view: View) {
  const { library } = session;
  const all = gameIds(library, view);
  for (let start = 0; start < all.length; start += GAMES_AT_ONCE) {
    const filter = { ids: all.slice(start, start + GAMES_AT_ONCE) };
    yield* library.snapshot(() =>
      gameList(session, { ...view, filter }, OLDEST_FIRST).map((summary) => {
        const game = loadGame(library, summary.id);
        const analysis = loadAnalysis(library, game);
        if (summary.analysed && !analysis) session.tell({ code: 'analysisUnreadable', id: game.id });
        return { summary, game, analysis };
      }),
    );
  }
}

export interface ExportOptions {
  /** Whose side the stories are told from, in the games that they played. */
  subject?: Subject;
  /** Explains the analyses that have not been probed. */
  reasons?: Reasons;
}

/** The games in view, oldest first, a piece at a time so that a library of any size fits in memory. */
export async function* exportGames(
  session: Session,
  view: View,
  format: GameFormat,
  { subject, reasons }: ExportOptions = {},
): AsyncGenerator<string> {
  const table = CSV_TABLES[format === 'moves-csv' ? 'moves' : 'games'];
  if (format !== 'pgn') yield format === 'json' ? '{"games":[' : table.header;
  let separator = '\n';
  for (const { summary, game, analysis: stored } of storedGames(session, view)) {
    const analysis = stored && reasons ? (await reasons.explained({ game, analysis: stored })).analysis : stored;
    const teller = tellerOf(game, subject);
    if (format === 'pgn') {
      yield annotatedPgn(game, analysis, view.scale, teller, notesOnGame(session.library, game.id));
      continue;
    }
    const review = analysis && reviewGame(game, analysis, view.scale, teller);
    const { color: _color, ...facts } = summary;
    if (format !== 'json') yield table.rows(summary, review);
    else
      yield separator +
        JSON.stringify({ ...facts, tags: game.tags, fen: game.fen, uci: game.moves, moves: [], ...review });
    separator = ',\n';
  }
  if (format === 'json') yield '\n]}\n';
}
