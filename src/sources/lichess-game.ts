import { z } from 'zod';
import { IMPORTED } from '../chess/origin.ts';
import { makeClockReading } from '../chess/time/clock.ts';
import { makeEvalCommand } from '../pgn/commands.ts';
import { makeTags, variantOf } from '../pgn/tags.ts';

// The computer has only `aiLevel`, a player of an imported game `name`, and an anonymous one may have nothing.
const Player = z
  .object({
    user: z.object({ name: z.string().optional(), id: z.string().optional(), title: z.string().nullish() }).nullish(),
    name: z.string().nullish(),
    aiLevel: z.number().nullish(),
    rating: z.number().nullish(),
    berserk: z.boolean().nullish(),
  })
  .nullish();

export const LichessGame = z.object({
  id: z.string(),
  createdAt: z.number().min(0).max(1e14),
  rated: z.boolean().optional(),
  variant: z.string().optional(),
  speed: z.string().optional(),
  status: z.string().optional(),
  source: z.string().nullish(),
  import: z.object({ date: z.string().nullish() }).nullish(),
  players: z.object({ white: Player, black: Player }).optional(),
  winner: z.enum(['white', 'black']).nullish(),
  moves: z.string().optional(),
  pgn: z.string().optional(),
  initialFen: z.string().nullish(),
  clock: z.object({ initial: z.number(), increment: z.number() }).nullish(),
  /** Centiseconds. */
  clocks: z.array(z.number()).nullish(),
  analysis: z.array(z.object({ eval: z.number().optional(), mate: z.number().optional() })).nullish(),
});
export type LichessGame = z.infer<typeof LichessGame>;

/** Lichess says `started` for ever of one that has no result. */
function isImported({ source, import: details, players }: LichessGame): boolean {
  if (source) return source.startsWith('import');
  return Boolean(details) || [players?.white, players?.black].some((player) => player?.name && !player.user);
}

export const isOngoing = (game: LichessGame): boolean =>
  (game.status === 'created' || game.status === 'started') && !isImported(game);

export const isAborted = (game: LichessGame): boolean =>
  (game.status === 'aborted' || game.status === 'noStart') && !isImported(game);

/** The tag for each status of a finished game. Lichess's own PGN calls a player's leaving a time forfeit too. */
const TERMINATIONS = new Map([
  ['mate', 'Normal'],
  ['resign', 'Normal'],
  ['stalemate', 'Normal'],
  ['draw', 'Normal'],
  ['outoftime', 'Time forfeit'],
  ['timeout', 'Abandoned'],
  ['cheat', 'Rules infraction'],
  ['insufficientMaterialClaim', 'Insufficient material'],
]);

function resultOf({ winner, status = '' }: LichessGame): string {
  if (winner) return winner === 'white' ? '1-0' : '0-1';
  return ['draw', 'stalemate', 'outoftime', 'timeout', 'insufficientMaterialClaim'].includes(status) ? '1/2-1/2' : '*';
}

/** A record's own PGN says less than its status and its source do. */
export function withLichessFacts(game: LichessGame, tags: Record<string, string>): Record<string, string> {
  if (isImported(game)) return { ...tags, Source: IMPORTED };
  const ending = game.status && (TERMINATIONS.get(game.status) ?? 'Unknown');
  return ending && (ending !== 'Normal' || !tags.Termination) ? { ...tags, Termination: ending } : tags;
}

function nameOf(player: z.infer<typeof Player>): string {
  if (player?.aiLevel) return `lichess AI level ${player.aiLevel}`;
  return player?.user?.name ?? player?.user?.id ?? player?.name ?? 'Anonymous';
}

function commentAfter({ analysis, clocks }: LichessGame, ply: number): string {
  const [{ eval: cp, mate } = {}, clock] = [analysis?.[ply], clocks?.[ply]];
  const score = mate ? { mate } : cp === undefined ? undefined : { cp };
  const commands = [
    score && makeEvalCommand(score, 0),
    clock !== undefined && `[%clk ${makeClockReading(clock / 100)}]`,
  ];
  return commands.some(Boolean) ? ` { ${commands.filter(Boolean).join(' ')} }` : '';
}

/** A script may have saved the time in seconds. Taken as milliseconds, these would all be in early 1970. */
const inMilliseconds = (time: number): number => (time >= 1e9 && time < 1e10 ? time * 1000 : time);

/** Of an imported game, the record's speed and time are those of the import. */
function occasionOf(game: LichessGame): Record<string, string | undefined> {
  const TimeControl = game.clock ? `${game.clock.initial}+${game.clock.increment}` : '-';
  if (isImported(game)) return { Event: '?', Date: game.import?.date ?? '????.??.??', TimeControl };
  const [date = '', time] = new Date(inMilliseconds(game.createdAt))
    .toISOString()
    .replaceAll('-', '.')
    .split(/T|\.\d+Z/);
  const Event = `${game.rated ? 'Rated' : 'Casual'} ${game.speed ?? 'chess'} game`;
  return { Event, Date: date, UTCDate: date, UTCTime: time, TimeControl };
}

/** As Lichess itself would write the game, so that one reader serves files and syncs. */
export function lichessPgn(game: LichessGame): string {
  const { pgn, players, status } = game;
  const hasAll = (command: string, values: unknown) => !values || pgn?.includes(command);
  if (pgn && (!game.moves || (hasAll('%clk', game.clocks) && hasAll('%eval', game.analysis)))) return pgn;
  const { Event, Date: date, UTCDate, UTCTime, TimeControl } = occasionOf(game);
  const tags = makeTags({
    Event,
    Site: `https://lichess.org/${game.id}`,
    Date: date,
    White: nameOf(players?.white),
    Black: nameOf(players?.black),
    Result: resultOf(game),
    UTCDate,
    UTCTime,
    WhiteElo: players?.white?.rating?.toString(),
    BlackElo: players?.black?.rating?.toString(),
    WhiteTitle: players?.white?.user?.title ?? undefined,
    BlackTitle: players?.black?.user?.title ?? undefined,
    Variant: game.variant && (variantOf(game.variant) ?? game.variant),
    WhiteBerserk: players?.white?.berserk ? 'true' : undefined,
    BlackBerserk: players?.black?.berserk ? 'true' : undefined,
    TimeControl,
    Termination: status && (TERMINATIONS.get(status) ?? 'Unknown'),
    FEN: game.initialFen ?? undefined,
  });
  const moves = (game.moves?.match(/\S+/g) ?? []).map((san, ply) => `${san}${commentAfter(game, ply)}`);
  return `${tags}\n\n${moves.join(' ')} ${resultOf(game)}\n`;
}
