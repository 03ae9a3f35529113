import { z } from 'zod';
import type { Game } from '../chess/game.ts';
import { timingOf } from '../chess/time/timing.ts';
import type { Notice } from '../notices/notice.ts';
import { excerpt } from '../pgn/outline.ts';
import { type Amend, type Entry, parsePgn } from '../pgn/reader.ts';
import { documentRecords, type JsonRecord, ndjsonRecords } from './json-records.ts';
import { isAborted, isOngoing, LichessGame, lichessPgn, withLichessFacts } from './lichess-game.ts';

/** Of a game in progress, a side is only its address. */
const ChesscomSide = z.object({ result: z.string() }).optional().catch(undefined);
const ChesscomGame = z.object({
  url: z.string(),
  rules: z.string().trim().toLowerCase(),
  pgn: z.string().nullish(),
  rated: z.boolean().optional(),
  time_class: z.string().optional(),
  white: ChesscomSide,
  black: ChesscomSide,
  /** Only a game in progress has it. */
  move_by: z.number().nullish(),
});
type ChesscomGame = z.infer<typeof ChesscomGame>;

const CHESSCOM_RULES = ['chess', 'chess960', 'oddschess'];

/** By the code of a side that did not win, in the site's own English. */
const CHESSCOM_ENDINGS = new Map([
  ['checkmated', 'won by checkmate'],
  ['resigned', 'won by resignation'],
  ['timeout', 'won on time'],
  ['abandoned', 'won - game abandoned'],
  ['agreed', 'drawn by agreement'],
  ['repetition', 'drawn by repetition'],
  ['stalemate', 'drawn by stalemate'],
  ['insufficient', 'drawn by insufficient material'],
  ['50move', 'drawn by 50-move rule'],
  ['timevsinsufficient', 'drawn by timeout vs insufficient material'],
]);

/** The codes are the same in every language, which the PGN is not. */
function endTagsOf({ white, black }: ChesscomGame, tags: Game['tags']): Game['tags'] {
  const how = CHESSCOM_ENDINGS.get((white?.result === 'win' ? black : white)?.result ?? '');
  const won = (Result: string, name = '?') => ({ Result, ...(how && { Termination: `${name} ${how}` }) });
  if (white?.result === 'win') return won('1-0', tags.White);
  if (black?.result === 'win') return won('0-1', tags.Black);
  return how?.startsWith('drawn') ? { Result: '1/2-1/2', Termination: `Game ${how}` } : {};
}

const skipped = (line: number, label: string, notice: Notice): Entry => ({ kind: 'skipped', line, label, notice });

/** One record is one game, so it gives exactly one game or one notice. */
function onlyGame(pgn: string, line: number, label: string, amend: Amend): Entry {
  const [entry, ...more] = parsePgn(pgn, amend).filter(({ kind }) => kind !== 'note');
  if (!entry || more.length > 0) return skipped(line, label, { code: 'recordNotOneGame' });
  return entry.kind === 'game' ? { ...entry, line } : { ...entry, line, label };
}

export function lichessEntry(game: LichessGame, line: number): Entry {
  const label = `Game ${excerpt(game.id)}`;
  if (isOngoing(game)) return skipped(line, label, { code: 'gameInProgress' });
  if (isAborted(game)) return skipped(line, label, { code: 'gameAborted' });
  return onlyGame(lichessPgn(game), line, label, (tags) => withLichessFacts(game, tags));
}

function chesscomEntry(game: ChesscomGame, line: number): Entry {
  const { url, rules, pgn, rated, time_class, move_by } = game;
  const label = excerpt(url);
  if (!CHESSCOM_RULES.includes(rules)) return skipped(line, label, { code: 'otherVariant', variant: excerpt(rules) });
  if (typeof move_by === 'number') return skipped(line, label, { code: 'gameInProgress' });
  const entry = onlyGame(pgn ?? '', line, label, (tags) => ({
    ...tags,
    ...endTagsOf(game, tags),
    Link: tags.Link ?? url,
    ...(rated !== undefined && { Rated: String(rated) }),
  }));
  // The site has moved its bounds over the years, and each game keeps the class that it had.
  if (entry.kind === 'game' && time_class && time_class !== timingOf(entry.game).speed)
    entry.game.tags.TimeClass = time_class;
  return entry;
}

/** Writing out a deeply nested value overflows the stack. */
const topLevelOf = (value: unknown): string =>
  excerpt(JSON.stringify(value, (_, part) => (part && part !== value && typeof part === 'object' ? '…' : part)));

export function entryOfRecord(record: JsonRecord): Entry {
  if ('notice' in record) return { kind: 'skipped', ...record };
  const { line, value } = record;
  const lichess = LichessGame.safeParse(value);
  if (lichess.success) return lichessEntry(lichess.data, line);
  const chesscom = ChesscomGame.safeParse(value);
  if (chesscom.success) return chesscomEntry(chesscom.data, line);
  return { kind: 'skipped', line, notice: { code: 'recordNotGame', text: topLevelOf(value) } };
}

/** An object that is neither indented nor a list of games. */
const STARTS_NDJSON = /^\s*\{ *"(?!games")/;

/** `start` is how the text begins. */
export async function* streamJsonGames(
  name: string,
  start: string,
  text: AsyncIterable<string>,
): AsyncGenerator<Entry> {
  let isEmpty = true;
  for await (const record of STARTS_NDJSON.test(start) ? ndjsonRecords(text) : documentRecords(name, text)) {
    isEmpty = false;
    yield entryOfRecord(record);
  }
  if (isEmpty) yield { kind: 'note', line: 0, notice: { code: 'noRecords' } };
}
