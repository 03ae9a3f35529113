import { z } from 'zod';
import { quoted } from '../pgn/outline.ts';
import { type Entry, parsePgn } from '../pgn/reader.ts';
import { type JsonText, jsonObjects, parseJson } from './json-values.ts';
import { LichessGame, lichessPgn } from './lichess-game.ts';

const ChesscomGame = z.object({
  url: z.string(),
  rules: z.string(),
  pgn: z.string().nullish(),
  rated: z.boolean().optional(),
});
const CHESSCOM_RULES = ['chess', 'chess960', 'oddschess'];

const skipped = (line: number, reason: string): Entry => ({ kind: 'skipped', line, reason });

/** One record is one game, so it gives exactly one game or one reason. */
function onlyGame(pgn: string, line: number, name: string): Entry {
  const [entry, ...more] = parsePgn(pgn).filter(({ kind }) => kind !== 'note');
  if (!entry || more.length > 0) return skipped(line, `${name}: The record does not hold one game. Fetch it again.`);
  return entry.kind === 'game' ? { ...entry, line } : skipped(line, `${name}: ${entry.reason}`);
}

export const lichessEntry = (game: LichessGame, line: number): Entry =>
  onlyGame(lichessPgn(game), line, `Game ${game.id}`);

function chesscomEntry({ url, rules, pgn, rated }: z.infer<typeof ChesscomGame>, line: number): Entry {
  if (!CHESSCOM_RULES.includes(rules)) {
    return skipped(
      line,
      `${url}: The variant ${quoted(rules)} cannot be analysed. Only standard chess and Chess960 can.`,
    );
  }
  const entry = onlyGame(pgn ?? '', line, url);
  if (entry.kind === 'game') {
    entry.game.tags.Link ??= url;
    if (rated !== undefined) entry.game.tags.Rated = String(rated);
  }
  return entry;
}

export function entryOfRecord({ text, line, isWhole }: JsonText): Entry {
  if (!isWhole) return skipped(line, 'The record is cut short. Fetch the file again.');
  const record = parseJson(text);
  const lichess = LichessGame.safeParse(record);
  if (lichess.success) return lichessEntry(lichess.data, line);
  const chesscom = ChesscomGame.safeParse(record);
  if (chesscom.success) return chesscomEntry(chesscom.data, line);
  return skipped(line, `The record ${quoted(text)} is not a game as Lichess or Chess.com send them. Check the file.`);
}

export async function* streamJsonGames(pieces: AsyncIterable<string>): AsyncGenerator<Entry> {
  let isEmpty = true;
  for await (const record of jsonObjects(pieces)) {
    isEmpty = false;
    yield entryOfRecord(record);
  }
  if (isEmpty) yield { kind: 'note', line: 0, reason: 'Its list of games is empty.' };
}
