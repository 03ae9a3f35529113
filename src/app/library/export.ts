import { at } from '../../at.ts';
import type { GameSummary } from '../../chess/game-summary.ts';
import { secondsSpent } from '../../chess/time/timing.ts';
import type { CheckScope, GameFormat } from '../../choices/formats.ts';
import type { Page, View } from '../../choices/view.ts';
import { commentaryOn } from '../../explain/commentary.ts';
import { figuresOf, reviewGame } from '../../explain/review.ts';
import { annotatedPgn } from '../../export/annotated-pgn.ts';
import { CSV_TABLES } from '../../export/csv.ts';
import { isError, LABELS } from '../../grading/labels.ts';
import { DigestMoves } from '../../history/digest-moves.ts';
import type { Notice } from '../../notices/notice.ts';
import { breathing, inReads } from '../../pause.ts';
import { excerpt } from '../../pgn/outline.ts';
import { Problem } from '../../problem.ts';
import { loadAnalysis, loadChecks } from '../../store/analyses.ts';
import { findGameOrDamage, findWholeGame } from '../../store/games.ts';
import { gameNumbers, loadMainDigests } from '../../store/history.ts';
import { countGames, gameIds, listIds } from '../../store/listing.ts';
import { withErrorsChecked } from '../analysis/checking.ts';
import type { Reasons } from '../analysis/reasons.ts';
import { type Subject, viewpointOf } from '../players/subject.ts';
import { notesOnGame } from '../practice/stars.ts';
import type { Session } from '../session.ts';
import { gameList } from './games.ts';

const GAMES_A_BREATH = 500;
/** The notes have to fit a header. `doctor` names every one. */
const DAMAGED_NAMED = 5;

/** Throws if none of the games can be read. */
async function unreadable({ library }: Session, ids: readonly string[]): Promise<Notice[]> {
  const damaged: Notice<'damagedGameLeftOut'>[] = [];
  let gone = 0;
  for await (const id of breathing(ids, GAMES_A_BREATH)) {
    const game = findGameOrDamage(library, id);
    if (!game) gone++;
    else if ('isDamaged' in game)
      damaged.push({ code: 'damagedGameLeftOut', id: game.id, white: excerpt(game.white), black: excerpt(game.black) });
  }
  if (gone + damaged.length === ids.length)
    throw new Problem(damaged[0] ? { ...damaged[0], code: 'gameDamaged' } : { code: 'everyGameGone' });
  const notices: Notice[] = damaged.slice(0, DAMAGED_NAMED);
  if (damaged.length > DAMAGED_NAMED) notices.push({ code: 'moreLeftOut', games: damaged.length - DAMAGED_NAMED });
  return gone > 0 ? [...notices, { code: 'gamesGone', games: gone }] : notices;
}

/** What an export will lack, known before its first byte is sent. If it `isEmpty`, the one note says why. */
export async function leftOutOfExport(
  session: Session,
  view: View,
  format: GameFormat | 'study',
): Promise<{ notes: Notice[]; isEmpty: boolean }> {
  const ids = [...new Set(view.filter.ids ?? gameIds(session.library, view))];
  if (ids.length === 0) return { notes: [{ code: 'noGamesToExport' }], isEmpty: true };
  const notes = await unreadable(session, ids);
  const { games, analysed } = countGames(session.library, view);
  const isOfMoves = format === 'moves-csv';
  if (isOfMoves && analysed === 0) return { notes: [{ code: 'noAnalysedGames' }], isEmpty: true };
  if (analysed < games)
    notes.push({ code: isOfMoves ? 'exportLacksMoves' : 'exportLacksLabels', waiting: games - analysed, games });
  return { notes, isEmpty: false };
}

/** How many errors of the games in view have no stored check, if any. */
export async function noteOnUnchecked({ library }: Session, view: View): Promise<Notice[]> {
  const counts = await inReads(gameNumbers(library, view), (some) =>
    loadMainDigests(library, some).map(({ id, plies, moves, hasChecks }) => {
      const [digest, game] = [new DigestMoves(moves, view.scale), hasChecks ? findWholeGame(library, id) : undefined];
      const checked = game ? loadChecks(library, game).map(({ ply }) => ply) : [];
      let errors = 0;
      for (let ply = 0; ply < plies; ply++)
        if (isError(at(LABELS, digest.label(ply))) && !checked.includes(ply)) errors++;
      return errors;
    }),
  );
  const errors = counts.reduce((sum, each) => sum + each, 0);
  return errors > 0 ? [{ code: 'errorsUnchecked', errors }] : [];
}

const GAMES_AT_ONCE = 20;
const OLDEST_FIRST: Page = { sort: 'date', ascending: true, offset: 0 };

/** In games. */
export interface ExportProgress {
  done: number;
  total: number;
}

export interface ExportOptions {
  /** Whose side the stories are told from, in the games that they played. */
  subject?: Subject;
  /** Explains the analyses that have not been probed. */
  reasons?: Reasons;
  /** What `reasons` checks besides. By default an export has only the checks that are stored. */
  check?: CheckScope;
  onProgress?: (progress: ExportProgress) => void;
}

type Listed = Pick<GameSummary, 'id' | 'analysed'>;

/** `list` gives each game's entry, which holds whatever else the format needs of the library. */
async function* storedGames<Entry extends Listed>(
  session: Session,
  view: View,
  { subject, reasons, check = 'none', onProgress }: ExportOptions,
  list: (some: View) => Entry[],
) {
  const { library } = session;
  const all = gameIds(library, view);
  const humanIn = session.host.model.forReviews(subject, session.tell);
  for (let start = 0; start < all.length; start += GAMES_AT_ONCE) {
    const filter = { ids: all.slice(start, start + GAMES_AT_ONCE) };
    const loaded = library.snapshot(() =>
      list({ ...view, filter }).flatMap((entry) => {
        const game = findWholeGame(library, entry.id);
        if (!game) return [];
        const stored = loadAnalysis(library, game);
        if (entry.analysed && !stored) session.tell({ code: 'analysisUnreadable', id: game.id });
        return { entry, game, stored };
      }),
    );
    for (const [place, { entry, game, stored }] of loaded.entries()) {
      onProgress?.({ done: start + place, total: all.length });
      const viewpoint = viewpointOf(game, subject);
      let analysis = stored && reasons ? (await reasons.explained({ game, analysis: stored })).analysis : stored;
      const human = async () => analysis && humanIn({ game, analysis });
      if (analysis && reasons && check !== 'none') {
        const telling = { scale: view.scale, viewpoint, humanAt: await human() };
        ({ analysis } = await withErrorsChecked(reasons, { game, analysis }, check, telling));
      }
      yield { entry, game, analysis, viewpoint, human };
    }
  }
}

const summarisedGames = (session: Session, view: View, options: ExportOptions) =>
  storedGames(session, view, options, (some) => gameList(session, some, OLDEST_FIRST));

type Writer = (session: Session, view: View, options: ExportOptions) => AsyncGenerator<string>;

const WRITERS: Record<GameFormat, Writer> = {
  async *pgn(session, view, options) {
    const { library } = session;
    const withNotes = (some: View) =>
      listIds(library, some, OLDEST_FIRST).map(({ id, analysed }) => ({
        id,
        analysed,
        notes: notesOnGame(library, id),
      }));
    for await (const { entry, game, analysis, viewpoint, human } of storedGames(session, view, options, withNotes))
      yield annotatedPgn(game, analysis, view.scale, viewpoint, await human(), entry.notes);
  },

  async *csv(session, view, options) {
    yield CSV_TABLES.games.header;
    for await (const { entry, game, analysis } of summarisedGames(session, view, options))
      yield CSV_TABLES.games.rows(entry, analysis && figuresOf(game, analysis, view.scale));
  },

  async *'moves-csv'(session, view, options) {
    yield CSV_TABLES.moves.header;
    for await (const { entry, game, analysis, viewpoint } of summarisedGames(session, view, options))
      if (analysis)
        yield CSV_TABLES.moves.rows(entry, commentaryOn(game, analysis, view.scale, viewpoint), secondsSpent(game));
  },

  async *json(session, view, options) {
    yield '{"games":[';
    let separator = '\n';
    for await (const { entry, game, analysis, viewpoint, human } of summarisedGames(session, view, options)) {
      const review = analysis && reviewGame(game, analysis, view.scale, viewpoint, await human());
      const { color: _color, ...facts } = entry;
      yield separator +
        JSON.stringify({ ...facts, tags: game.tags, fen: game.fen, uci: game.moves, moves: [], ...review });
      separator = ',\n';
    }
    yield '\n]}\n';
  },
};

/**
 * The games in view, oldest first, a piece at a time so that a library of any size fits in memory. It passes over what
 * `leftOutOfExport` tells of.
 */
export const exportGames = (
  session: Session,
  view: View,
  format: GameFormat,
  options: ExportOptions = {},
): AsyncGenerator<string> => WRITERS[format](session, view, options);
