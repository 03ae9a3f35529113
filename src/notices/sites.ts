import { byCount, count, dateInWords, listOf } from '../wording.ts';
import { failure, note } from './words.ts';

/** `site` is its name as people write it. */
type At = { site: string };
type User = { user: string };
type Status = { status: number };
/** `retryInSeconds` is there while the sync waits for another try. */
type Setback = At & { retryInSeconds?: number };

const SYNC_LATER = 'Sync again later: it goes on where it stopped.';

const afterSetback = ({ retryInSeconds }: Setback): string =>
  retryInSeconds === undefined ? SYNC_LATER : `Trying again in ${retryInSeconds} s.`;

const MOST_MONTHS_NAMED = 3;

const named = (months: string[]): string =>
  months.length > 0 && months.length <= MOST_MONTHS_NAMED ? `: ${listOf(months.map(dateInWords))}` : '';

/** Faults that may pass. */
export const SETBACK_NOTICES = {
  tooManyRequests: (at: Setback) =>
    failure(
      'refused',
      `${at.site} has too many requests from your network (429). It serves very few at once, so at a club or a school you may have to wait for others.`,
      at.retryInSeconds === undefined
        ? 'Try again in a minute.'
        : `Trying again every ${at.retryInSeconds} s until it is your turn.`,
    ),
  siteUnavailable: (at: Setback & Status) =>
    failure('offline', `${at.site} is unavailable (${at.status}).`, afterSetback(at)),
  siteSilent: (at: Setback) =>
    failure(
      'offline',
      `${at.site} cannot be reached: you may be offline, or it may have refused this browser.`,
      at.retryInSeconds === undefined
        ? 'Check your connection and what you typed, and try again in a minute; or download your games as PGN and add the file.'
        : afterSetback(at),
    ),
  siteStalled: (at: Setback) => failure('offline', `${at.site} stopped answering.`, afterSetback(at)),
  connectionBroke: (at: Setback & { detail: string }) =>
    failure('offline', `The connection to ${at.site} broke (${at.detail}).`, afterSetback(at)),
  replyBroken: (at: Setback) =>
    failure('offline', `The reply from ${at.site} broke off, or was not what it usually sends.`, afterSetback(at)),
  unexpectedStatus: (at: Setback & Status) => failure('offline', `${at.site} answered ${at.status}.`, afterSetback(at)),
};

export const SITE_NOTICES = {
  ...SETBACK_NOTICES,
  notAccountName: ({ site, text }: At & { text: string }) =>
    failure('input', `"${text}" is not a ${site} user name.`, 'A name has only letters, digits, "_" and "-".'),
  siteUnreachable: ({ site, detail }: At & { detail: string }) =>
    failure(
      'offline',
      `${site} cannot be reached: you seem to be offline (${detail}).`,
      'Check your connection and sync again, or download your games as PGN and import the file.',
    ),
  noSuchAccount: ({ site, user }: At & User) =>
    failure('notFound', `${site} has no user "${user}".`, 'Check the spelling.'),
  lichessAccountClosed: ({ user }: User) =>
    failure('notFound', `The Lichess account "${user}" is closed.`, 'Import a PGN file of its games.'),
  lichessTokenMalformed: () =>
    failure('input', 'The Lichess token has characters that no token has.', 'Copy it again.'),
  lichessTokenRefused: () => failure('refused', 'Lichess refused the token (401).', 'Correct it, or go without one.'),
  lichessRefused: ({ user, status }: User & Status) =>
    failure(
      'refused',
      `Lichess refused to send the games of "${user}" (${status}).`,
      'Try again later, or download them as PGN and import the file.',
    ),
  gameAborted: () => note('It was aborted, so there is nothing to review.'),
  notGameAddress: ({ text }: { text: string }) =>
    failure(
      'input',
      `"${text}" is not the address of a Lichess game.`,
      'For a study or a broadcast, copy the PGN from its Share menu and paste that.',
    ),
  chesscomGameAddress: () =>
    failure(
      'input',
      'Chess.com does not give out a game by its address.',
      'On its page choose Share and copy the PGN, or fetch your account.',
    ),
  noSuchLichessGame: ({ url }: { url: string }) =>
    failure('notFound', `Lichess has no game at ${url}.`, 'Check the address.'),
  lichessGameNotSent: ({ url }: { url: string }) =>
    failure(
      'notFound',
      `Lichess sent no game for ${url}.`,
      'Check the address. If it is right, try again in a minute, or copy the PGN and paste that.',
    ),
  olderLeftOut: ({ bounds }: { bounds: string }) => note(bounds, 'Clear that to fetch them.'),
  maxReached: ({ games }: { games: number }) => note(`It stopped after ${count(games, 'new game')}, as asked.`),
  deletedLeftOut: ({ games }: { games: number }) =>
    note(
      `${count(games, 'game')} that you deleted ${byCount(games, 'was', 'were')} left out.`,
      'Ask for deleted games to have them back.',
    ),
  syncStopped: () => note('Stopped before the end. What had arrived is saved.'),
  uploadBroke: () => failure('input', 'The upload broke off.', 'Nothing of it was stored. Add the file again.'),
  chesscomAccountGone: ({ user }: User) =>
    failure('notFound', `The Chess.com account "${user}" is gone (410).`, 'Check the spelling.'),
  chesscomWantsContact: () =>
    failure(
      'refused',
      'Chess.com refused the request (403).',
      'It wants a way to reach you: give your email address as the contact.',
    ),
  chesscomRefused: ({ status }: Status) =>
    failure('refused', `Chess.com refused the request (${status}).`, 'Try again later.'),
  chesscomMonthMissed: ({ month, detail }: { month: string; detail: string }) =>
    note(`The games of ${dateInWords(month)} could not be fetched. ${detail}`, SYNC_LATER),
  chesscomIncomplete: ({ user, months, missed = [] }: User & { months: number; missed?: string[] }) =>
    failure('offline', `Chess.com did not send ${count(months, 'month')} of "${user}"${named(missed)}.`, SYNC_LATER),
};
