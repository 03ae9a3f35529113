import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentOf, copiesInTwoOrders, factsOf, movesTo, runs } from '../../test/support/copies.ts';
import { gamesOf, pgnOf } from '../../test/support/games.ts';
import { timingOf } from '../chess/time/timing.ts';
import { playedAt } from './dates.ts';
import { mergeCopies } from './merge.ts';
import { samenessOf } from './sameness.ts';
import { isRated } from './tags.ts';

const BASE = { White: 'Alder, Mira', Black: 'Brook, Tom', Date: '2024.03.09' };
/** `plies`, `result` and a `note` on the first move describe the line, and the rest are tags. */
const recordOf = ({ plies = 8, result = '1-0', note, ...tags }) =>
  gamesOf(pgnOf({ ...BASE, ...tags }, `${movesTo(plies, (ply) => (ply === 0 ? (note ?? '') : ''))} ${result}`))[0];

const LONG = { plies: 44 };
const UNDATED = { Date: '????.??.??' };
const LICHESS = { Site: 'https://lichess.org/aaaaBBBB' };
const CHESSCOM = { Site: 'Chess.com' };

describe.each([
  [
    'same',
    [
      ['a board number', { Round: '5' }, { Round: '05.12' }],
      ['initials', {}, { White: 'Alder,M', Black: 'Brook, T.' }],
      ['names turned round, with a title', {}, { White: 'WFM Mira Alder' }],
      ['accents written out', { White: 'Böhm, Mira' }, { White: 'Boehm, Mira' }],
      ['a new name under one FIDE id', { WhiteFideId: '99900011' }, { White: 'Crane, Mira', WhiteFideId: '99900011' }],
      ['another form of the date', {}, { Date: '9 March 2024' }],
      ['less of the date', {}, { Date: '2024.??.??' }],
      ['another name for the event', { Event: 'Spring Open' }, { Event: '12th Spring op' }],
      [
        "a chapter's own time",
        { UTCTime: '10:00:00' },
        { ChapterName: 'One', UTCDate: '2024.04.01', UTCTime: '11:00:00' },
      ],
      ['two time zones', { EndTime: '9:41:50 PST' }, { EndTime: '17:41:50 GMT+0000' }],
      ['a control in minutes', { TimeControl: '5400+30' }, { TimeControl: '90+30' }],
      ["an address from Black's side", LICHESS, { Site: 'lichess.org/aaaaBBBB/black#12', White: 'Renamed' }],
      [
        'an older form of address',
        { Link: 'https://www.chess.com/game/live/12' },
        { Link: 'https://www.chess.com/live/game/12', Date: '2024.03.10' },
      ],
      ['a control that a site calls otherwise', { TimeControl: '1800' }, { ...CHESSCOM, TimeControl: '30 min' }],
      ['an increment left out', { TimeControl: '5400+30' }, { TimeControl: '90 min' }],
      ['an unfinished start', { plies: 4, result: '*' }, {}],
      ['a last move that one scoresheet lacks', LONG, { plies: 43 }],
      ['a relay with one more move and no result', { ...LONG, result: '*' }, { plies: 43 }],
      ['real names on a site', CHESSCOM, { ...CHESSCOM, White: 'Alder,M' }],
    ],
  ],
  [
    'different',
    [
      ['two end times', { EndTime: '9:41:50 PST' }, { EndTime: '9:47:03 PST' }],
      ['two times without a day', { ...UNDATED, UTCTime: '10:00:00' }, { ...UNDATED, UTCTime: '10:05:00' }],
      ['two start times beside a placeholder', { Time: '?', StartTime: '10:00' }, { Time: '?', StartTime: '15:00' }],
      ['two ratings on a site', { ...CHESSCOM, WhiteElo: '410' }, { ...CHESSCOM, WhiteElo: '418' }],
      ['two sites', LICHESS, CHESSCOM],
      ['two games of a round', { Round: '5.1' }, { Round: '5.2' }],
      ['two events without a day', { ...UNDATED, Event: 'Spring' }, { ...UNDATED, Event: 'Autumn' }],
      ['two controls of one speed', { TimeControl: '180' }, { TimeControl: '300' }],
      ['an increment on a site', { ...CHESSCOM, TimeControl: '180' }, { ...CHESSCOM, TimeControl: '180+2' }],
      ['a daily game and a live one', { TimeControl: '1/86400' }, { TimeControl: '600' }],
      ['two clock times', { note: '{[%clk 0:02:59]}' }, { note: '{[%clk 0:02:51]}' }],
      ['two results', {}, { result: '0-1' }],
      ['two accounts', { ...CHESSCOM, White: 'kid_a' }, { ...CHESSCOM, White: 'kid-a' }],
      ['sisters', {}, { White: 'Alder, Mona' }],
      ['namesakes', { WhiteFideId: '99900011' }, { WhiteFideId: '99900012' }],
      ['the other colours', {}, { White: BASE.Black, Black: BASE.White }],
      ['a game resigned earlier', { plies: 6 }, {}],
      ['two lines without players', { White: '?', plies: 4, result: '*' }, { White: '?', result: '*' }],
    ],
  ],
  [
    'unsure',
    [
      ['a long game on two days', LONG, { ...LONG, Date: '2024.03.10' }],
      ['a long game with a mistyped name', LONG, { ...LONG, Black: 'Brok, Tom' }],
      ['a long game with two results', LONG, { ...LONG, result: '0-1' }],
      ['a long game and much of it', LONG, { plies: 30 }],
      ['a short game with two ratings', { WhiteElo: '1800' }, { WhiteElo: '1825' }],
      ['a short game with initials and no day', UNDATED, { ...UNDATED, White: 'Alder, M' }],
    ],
  ],
])('%s', (expected, rows) => {
  test.each(rows)('%s', (_, first, second) => {
    const [a, b] = [first, second].map(recordOf);
    expect([samenessOf(a, b), samenessOf(b, a)]).toEqual([expected, expected]);
  });
});

const textOf = ({ text }) => text;
const STUDY = { Site: 'https://lichess.org/study/aaaaBBBB/ccccDDDD', UTCDate: '2024.04.01', UTCTime: '10:00:00' };

test.each([
  ['opposite comments', { note: '{forced}' }, { note: '{not forced}' }, textOf, /\{ forced\s+not forced \}/],
  ['arrows', { note: '{[%cal Ge2e4]}' }, { note: '{[%cal Rd2d4]}' }, textOf, /\[%cal Ge2e4,Rd2d4\]/],
  ['arrows beside no comment', {}, { note: '{[%cal Rd2d4]}' }, textOf, /\[%cal Rd2d4\]/],
  ['the time control', { TimeControl: '600', plies: 4, result: '*' }, {}, (game) => timingOf(game).speed, /rapid/],
  [
    'whether it was rated',
    { Event: 'Rated Blitz game' },
    { Event: 'My best games: Chapter 1' },
    ({ tags }) => `${isRated(tags)}`,
    /true/,
  ],
  [
    'the site',
    { ...CHESSCOM, TimeControl: '1800' },
    { Site: 'At home, online' },
    (game) => timingOf(game).speed,
    /rapid/,
  ],
  ['a rating', { WhiteElo: '950' }, { WhiteElo: 'unrated' }, ({ tags }) => tags.WhiteElo, /950/],
  ['the day of play', {}, { ...STUDY, ...UNDATED }, ({ tags }) => playedAt(tags), /^2024-03-09$/],
  ['the time of play', { UTCDate: BASE.Date, UTCTime: '14:00:00' }, STUDY, ({ tags }) => playedAt(tags), /03-09T14/],
])('merging keeps %s', (_, first, second, factOf, expected) => {
  const [a, b] = [first, second].map(recordOf);
  for (const game of [mergeCopies(a, b), mergeCopies(b, a)]) expect(factOf(game)).toMatch(expected);
});

test('in any order, copies merge into one game that has every fact of each, and takes nothing from them again', () => {
  const property = fc.property(copiesInTwoOrders, ([copies, shuffled]) => {
    const [game, other] = [copies, shuffled].map((order) => order.reduce((a, b) => mergeCopies(a, b)));
    const content = contentOf(game);
    expect(contentOf(other)).toEqual(content);
    expect(copies.flatMap((copy) => [...factsOf(copy)]).filter((fact) => !content.facts.has(fact))).toEqual([]);
    expect(samenessOf(game, shuffled[0])).toBe('same');
    expect(mergeCopies(game, shuffled[0])).toBe(game);
  });
  fc.assert(property, runs(12));
});
