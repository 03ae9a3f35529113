import { expect, test } from 'vitest';
import { pgnOf } from '../../test/support/games.ts';
import { parsePgn } from './reader.ts';

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const LICHESS = { Event: 'rated blitz game', Site: 'https://lichess.org/abcd1234', TimeControl: '300+0' };
const CHESSCOM = { Site: 'Chess.com', Link: 'https://www.chess.com/game/live/123', TimeControl: '600' };
const UNTERMINATED = { Termination: 'Unterminated', Date: '2015.01.01' };
const BY_POST = { ...LICHESS, Event: 'rated correspondence game', TimeControl: '-' };

function read(tags, moves = '1. e4 e5 *') {
  const { kind, notice } = parsePgn(pgnOf(tags, moves)).at(-1);
  return notice?.code ?? kind;
}

test.each([
  ['a Lichess game that is unterminated, however old', { ...LICHESS, ...UNTERMINATED }],
  ['one by correspondence', { ...BY_POST, ...UNTERMINATED }],
  ['one in an arena', { ...LICHESS, ...UNTERMINATED, Event: 'Hourly Blitz Arena' }],
  ['one that has lost its address', { Event: 'Rated Blitz game', ...UNTERMINATED }],
  ['a daily game on Chess.com, however old', { Site: 'Chess.com', TimeControl: '1/259200', Date: '2015.01.01' }],
  ['one that only its address calls daily', { Link: 'https://www.chess.com/game/daily/123', Date: '2015.01.01' }],
  ["a site's game of today", { ...CHESSCOM, Date: daysAgo(0) }],
  ['one without its address', { Site: 'Chess.com', TimeControl: '600', Date: daysAgo(1) }],
  ['one with only the site’s own event', { Site: 'Chess.com', Event: 'Live Chess', Date: daysAgo(0) }],
  ['a daily game from the site’s app', { Site: 'Chess.com iPhone', TimeControl: '1/259200' }],
  ['one that says so in other words', { ...CHESSCOM, Termination: 'Game in progress' }],
  ['one without a date', LICHESS],
  ['a correspondence game of some months ago', { ...BY_POST, Date: daysAgo(200) }],
])('%s is refused', (_, tags) => expect(read(tags)).toBe('gameInProgress'));

test.each([
  ['an unfinished scoresheet', { Site: 'Riverton', Date: daysAgo(0), Termination: 'unterminated' }],
  ['a study', { Site: 'https://lichess.org/study/abcd1234/efgh5678', Date: daysAgo(0) }],
  ['a chapter made from a game', { ...LICHESS, ChapterName: 'Up to the mistake' }],
  ['a broadcast', { Site: 'Chess.com', BroadcastName: 'The final', ...UNTERMINATED }],
  ['a game imported into Lichess', { ...BY_POST, ...UNTERMINATED, Event: 'Import', UTCTime: '10:00:00' }],
  ['one with its own event', { ...BY_POST, ...UNTERMINATED, Event: 'Club night' }],
  ['an aborted game', { ...LICHESS, Termination: 'Abandoned', Date: daysAgo(0) }],
  ['part of a blitz game of last week', { ...CHESSCOM, Date: daysAgo(7) }],
  ['part of an old correspondence game', { ...BY_POST, Date: '2015.01.01' }],
  ["a site's analysis board", { Site: 'Chess.com', Date: daysAgo(0) }],
  ["a game against Chess.com's bot", { ...CHESSCOM, Event: 'Play vs Bot', Date: daysAgo(0) }],
])('%s is read', (_, tags) => expect(read(tags)).toBe('game'));

test('a game that the board has ended is read', () => {
  expect(read(LICHESS, '1. f3 e5 2. g4 Qh4# *')).toBe('game');
});
