import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import {
  contentOf,
  copiesInTwoOrders,
  factsOf,
  movesTo,
  recordsOfSeveralGames,
  runs,
} from '../../../test/support/copies.ts';
import { faultText } from '../../../test/support/faults.ts';
import { analysisOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { gamesListed, newestGame, sessionIn } from '../../../test/support/session.ts';
import { playedAt } from '../../pgn/dates.ts';
import { isRated } from '../../pgn/tags.ts';
import { inputOf } from '../../sources/input.ts';
import { idsOfLookalikes, idsOfMeetings, idsOfPossibleCopies } from '../../store/copies.ts';
import { loadGame } from '../../store/games.ts';
import { query } from '../../store/library.ts';
import { findAnalysed, keepAnalysis } from '../analysis/analyses.ts';
import { bringUpToDate } from '../library/open.ts';
import { filingOf } from './filing.ts';
import { importGames, storeGame } from './import.ts';
import { distinctGames } from './loose-copies.ts';
import { keepBoth, mergePair, pairsOf } from './pairs.ts';

// Making a library costs more than any test here, so they share one.
const session = await sessionIn();
const { library } = session;
const empty = () => library.write(() => library.run(query.deleteFrom('games')));
beforeEach(empty);

const importing = (...texts) =>
  importGames(
    session,
    texts.map((text) => inputOf('file', Buffer.from(text))),
  );
const store = (games) => library.write(() => games.map((game) => storeGame(library, game).game.id));
const PLAYERS = { White: 'Alder, Mira', Black: 'Brook, Tom', Date: '2025.01.01' };

test.each([
  ['duplicate-missed', [{ white: 'Alder, Mira', playedAt: '2024-03-09' }]],
  ['duplicate-longer-copy', [{ plies: 25, result: '1-0' }]],
  ['different-games-merged', [{ plies: 7 }, { plies: 7 }]],
])('the file %s, forwards and backwards', async (name, expected) => {
  const games = gamesOf(faultText(name));
  for (const order of [games, games.toReversed()]) {
    await empty();
    await store([...order, ...order]);
    expect(gamesListed(library)).toMatchObject(expected);
    expect(pairsOf(session, 1).total).toBe(0);
  }
});

test('a game with only a year does not swallow the same moves on two days', async () => {
  await importing(...['2025.??.??', '2025.03.01', '2025.03.02'].map((day) => pgnOf({ ...PLAYERS, Date: day })));
  expect(gamesListed(library).map(({ playedAt }) => playedAt)).toEqual(['2025-03-02', '2025-03-01']);
});

test("a Chess.com file and the API's record give all that either knows, in either order", async () => {
  const tags = { Site: 'Chess.com', White: 'kid_a', Black: 'kid_b', Date: '2025.01.01' };
  const file = pgnOf({ ...tags, TimeControl: '180' });
  const record = JSON.stringify({
    url: 'https://www.chess.com/game/live/1',
    rules: 'chess',
    rated: true,
    pgn: pgnOf(tags),
  });
  for (const order of [
    [file, record],
    [record, file],
  ]) {
    await empty();
    expect(await importing(...order, ...order)).toMatchObject({ imported: 1, duplicates: 3 });
    expect([gamesListed(library)[0].speed, isRated(newestGame(library).tags)]).toEqual(['blitz', true]);
  }
});

test('an unfinished game, the same with a link, its finished form and the first again are one game', async () => {
  const linked = { ...PLAYERS, Site: 'https://lichess.org/aaaaBBBB' };
  const first = pgnOf({ ...PLAYERS, TimeControl: '600' }, '1. f3 e5 *');
  expect(await importing(first, pgnOf(linked, '1. f3 e5 *'), pgnOf(linked), first)).toMatchObject({
    imported: 1,
    duplicates: 3,
  });
  expect(gamesListed(library)).toMatchObject([{ plies: 4, result: '0-1', speed: 'rapid' }]);
});

test('a short game with a wrong last move is one game with its correction, in either order', async () => {
  const endingIn = (move) => pgnOf(PLAYERS, `1. e4 e5 2. Nf3 Nc6 3. ${move} 1-0`);
  for (const order of [
    ['Bb6', 'Bb5'],
    ['Bb5', 'Bb6'],
  ]) {
    await empty();
    await importing(...order.map(endingIn));
    expect(gamesListed(library)).toMatchObject([{ plies: 5 }]);
  }
  expect(await importing(endingIn('').replace('3.', ''))).toMatchObject({ imported: 1 });
});

test('a bare surname does not make two short games one', async () => {
  const result = await importing(...['Brook', 'Brook, Tom'].map((Black) => pgnOf({ ...PLAYERS, Black })));
  expect(result).toMatchObject({ imported: 2, notes: [{ code: 'mayBeCopy' }] });
});

test('a blitz game is no copy of a correspondence game that names no control', async () => {
  const texts = [{ TimeControl: '180+2' }, { Site: 'ICCF', EventType: 'corr' }].map((tags) =>
    pgnOf({ ...PLAYERS, ...tags }),
  );
  expect(await importing(...texts)).toMatchObject({ imported: 2 });
});

describe('the search for copies does not grow with the library', () => {
  test.each([
    ['UTC times', (n) => ({ UTCTime: `10:0${n}:00` })],
    ['UTC times without a day', (n) => ({ Date: '?', UTCTime: `10:0${n}:00` })],
    ['end times', (n) => ({ EndTime: `10:0${n}:00 PST` })],
    ['days', (n) => ({ Date: `2025.01.1${n}` })],
    ['rounds', (n) => ({ Round: `${n + 1}` })],
    ['addresses', (n) => ({ Site: `https://lichess.org/aaaaBBB${n}` })],
  ])('among the same moves at other %s, it finds only the one', async (_, tagsOf) => {
    const games = [0, 1, 2, 3, 4].map((n) => gamesOf(pgnOf({ ...PLAYERS, ...tagsOf(n) }))[0]);
    const ids = await store(games);
    const filing = filingOf(games[2]);
    expect([idsOfPossibleCopies(library, filing), idsOfLookalikes(library, filing, 4)]).toEqual([[ids[2]], []]);
  });

  test('and reads games only through an index', () => {
    const all = vi.spyOn(library, 'all');
    const filing = filingOf(gamesOf(pgnOf(PLAYERS))[0]);
    idsOfPossibleCopies(library, filing);
    idsOfLookalikes(library, filing, 4);
    idsOfMeetings(library, gamesOf(pgnOf(PLAYERS))[0], '2025-01-01');
    const queries = all.mock.calls.map(([built]) => built.compile());
    all.mockRestore();
    const steps = queries
      .flatMap(({ sql, parameters }) =>
        library.all({ compile: () => ({ sql: `EXPLAIN QUERY PLAN ${sql}`, parameters }) }),
      )
      .map(({ detail }) => detail)
      .filter((detail) => / games\b/.test(detail));
    expect(
      steps.filter((step) => !/^SEARCH games USING .*(?:games_by_line|played_at=\?|PRIMARY KEY)/.test(step)),
    ).toEqual([]);
    expect(steps.filter((step) => /line=\? AND mark[=<>]\?/.test(step))).toHaveLength(3);
  });
});

test('in any order, copies leave one game in a library, which has every fact of each', async () => {
  const property = fc.asyncProperty(copiesInTwoOrders, async (orders) => {
    const contents = [];
    for (const order of orders) {
      await empty();
      const ids = await store(order);
      expect(gamesListed(library).map(({ id }) => id)).toEqual([ids[0]]);
      contents.push(contentOf(loadGame(library, ids[0])));
    }
    expect(contents[1]).toEqual(contents[0]);
    expect(orders[0].flatMap((copy) => [...factsOf(copy)]).filter((fact) => !contents[0].facts.has(fact))).toEqual([]);
  });
  await fc.assert(property, runs(6));
});

test('distinct games never merge, even beside a record that fits them all', async () => {
  const property = fc.asyncProperty(recordsOfSeveralGames, async (records) => {
    await empty();
    const ids = (await store(records.map(({ game }) => game))).map((id) => loadGame(library, id).id);
    const told = records.flatMap(({ n }, index) => (n === null ? [] : [{ n, id: ids[index] }]));
    for (const a of told) for (const b of told) expect(a.id === b.id).toBe(a.n === b.n);
    const loose = distinctGames(records.map(({ game }) => ({ game, analysis: analysisOf([]) })));
    expect(loose).toHaveLength(new Set(ids).size);
  });
  await fc.assert(property, runs(16));
});

describe('a record that fits two games', () => {
  const DAYS = ['2025.03.01', '2025.03.02'].map((day) => pgnOf({ ...PLAYERS, Date: day }));
  const VAGUE = pgnOf({ ...PLAYERS, Date: '?' }, '1. f3 {Which one?} e5 2. g4 Qh4# 0-1');
  const noted = () => gamesListed(library).map(({ id }) => loadGame(library, id).text.includes('Which one?'));

  test('joins neither, however often they are imported, and is shown beside each', async () => {
    expect(await importing(...DAYS, VAGUE)).toMatchObject({ imported: 3, notes: [{ code: 'mayBeCopy' }] });
    expect(await importing(VAGUE, ...DAYS, DAYS[0].replace('[', '[Round "1"]['))).toMatchObject({ imported: 0 });
    expect([noted(), pairsOf(session, 9).total]).toEqual([[false, false, true], 2]);
  });

  test('once it is merged into one, the other is no longer in question', async () => {
    await importing(...DAYS, VAGUE);
    await mergePair(session, ...pairsOf(session, 9).pairs[1].games.map(({ id }) => id));
    await importing(VAGUE);
    expect([noted(), pairsOf(session, 9).total]).toEqual([[true, false], 0]);
  });

  test('stays with the game that it joined while that was the only one', async () => {
    await importing(DAYS[0], VAGUE, DAYS[1]);
    expect([(await importing(VAGUE)).imported, noted()]).toEqual([0, [false, true]]);
  });
});

describe('a copy that was read in the wrong code page', () => {
  const record = (White, note) => pgnOf({ ...PLAYERS, White }, `1. f3 {${note}} e5 2. g4 Qh4# 0-1`);
  const stored = () => gamesListed(library).map(({ id }) => loadGame(library, id));

  test.each([
    ['Èâàíîâ, Ï¸òð', 'Иванов, Пётр'],
    ['Èâàíîâ', 'Иванов'],
    ['хБЮМНБ', 'Иванов'],
    ['Mьller', 'Müller'],
    ['MÃ¼ller', 'Müller'],
    ['Wa³êsa', 'Wałęsa'],
  ])('%s gives way to %s, whichever came first', async (garbled, right) => {
    for (const names of [
      [garbled, right],
      [right, garbled],
    ]) {
      await empty();
      await store(names.map((name) => gamesOf(record(name, `By ${name}`))[0]));
      expect(stored()).toMatchObject([{ white: right, text: expect.not.stringContaining(garbled) }]);
    }
  });

  test('where both readings could be right, the later one is taken', async () => {
    await store(['Dvoøák', 'Dvořák'].map((name) => gamesOf(record(name, 'x'))[0]));
    expect(stored()).toMatchObject([{ white: 'Dvořák' }]);
  });

  test('a letter that became a space is mended too', async () => {
    await store(['Š\x9dastný, Èenìk', 'Šťastný, Čeněk'].map((name) => gamesOf(record(name, 'x'))[0]));
    expect(stored()).toMatchObject([{ white: 'Šťastný, Čeněk' }]);
  });

  test('garbled comments are replaced too, and two people with accents stay two', async () => {
    await store(
      [record('Ivanov', 'Ïëîõî'), record('Ivanov', 'Плохо'), record('Müller', ''), record('Möller', '')].flatMap(
        gamesOf,
      ),
    );
    expect(stored().map(({ white, text }) => [white, text.match(/Ïëîõî|Плохо/g)])).toEqual([
      ['Möller', null],
      ['Müller', null],
      ['Ivanov', ['Плохо']],
    ]);
  });
});

test('a damaged game is mended by its record, and keeps its id and analysis', async () => {
  const [id] = await store(gamesOf(pgnOf(PLAYERS)));
  await library.write(() => {
    keepAnalysis(library, loadGame(library, id), analysisOf([0, 0, 0, '#-1', null]));
    library.run(query.updateTable('bodies').set({ json: '{' }));
  });
  expect(await importing(pgnOf(PLAYERS))).toMatchObject({ imported: 0, duplicates: 1 });
  expect(findAnalysed(library, id).game.moves).toHaveLength(4);
});

describe('two records that may be one game', () => {
  const PLIES = 40;
  const onDay = (day, note) =>
    pgnOf({ ...PLAYERS, Date: day }, `${movesTo(PLIES, (ply) => (ply === 0 ? `{${note}}` : ''))} 1-0`);
  const TEXTS = [onDay('2025.01.01', 'mine'), onDay('2025.01.10', "the coach's")];
  const pairIds = () => pairsOf(session, 9).pairs.map(({ games }) => games.map(({ id }) => id));

  test('both stay, and the pair is listed with what differs', async () => {
    expect(await importing(...TEXTS)).toMatchObject({ imported: 2, notes: [{ code: 'mayBeCopy' }] });
    expect(pairsOf(session, 9)).toMatchObject({
      total: 1,
      pairs: [{ differences: [{ what: 'Date', values: ['2025-01-01', '2025-01-10'] }] }],
    });
  });

  test('kept apart, they are not asked about again, by an import or an upgrade', async () => {
    await importing(...TEXTS);
    const [[first, second]] = pairIds();
    await keepBoth(session, second, first);
    expect(await importing(...TEXTS)).toMatchObject({ imported: 0, notes: [] });
    await library.write(() => library.run(query.updateTable('games').set({ line: null })));
    await bringUpToDate(library, () => {});
    expect([gamesListed(library).length, pairIds()]).toEqual([2, []]);
    await expect(mergePair(session, first, second)).rejects.toMatchObject({ notice: { code: 'noSuchPair' } });
  });

  test("merged, the one chosen has the other's analysis and notes, and the other does not come back", async () => {
    await importing(...TEXTS);
    const [[other, kept]] = pairIds();
    const analysis = analysisOf(Array(PLIES + 1).fill(20));
    await library.write(() => keepAnalysis(library, loadGame(library, other), analysis));
    await mergePair(session, kept, other);
    expect(await importing(...TEXTS)).toMatchObject({ imported: 0 });
    expect([gamesListed(library), pairIds()]).toMatchObject([[{ id: kept, analysed: true }], []]);
    const { game, analysis: stored } = findAnalysed(library, other);
    expect([game.id, playedAt(game.tags), stored]).toEqual([kept, '2025-01-10', analysis]);
    expect(game.text).toMatch(/mine\W+the coach's/);
  });

  test('two scoresheets that differ in one early move are a pair, and two games of that day are not', async () => {
    const sheet = (start, rest = 'Nf3 Nf6 Ng1 Ng8 ') => pgnOf(PLAYERS, `${start} ${rest.repeat(6)} 1-0`);
    await importing(sheet('a3 e5'), sheet('h3 e5'), sheet('h3 e5', 'Nc3 Nc6 Nb1 Nb8 '));
    expect(pairsOf(session, 9).pairs).toMatchObject([{ differences: [{ what: 'Moves' }] }]);
  });

  test('two scoresheets of one day that part are a pair without a round too, but not two games on a site', async () => {
    const sheet = (last, tags) => pgnOf({ ...PLAYERS, ...tags }, `${'Nf3 Nf6 Ng1 Ng8 '.repeat(6)} ${last} 1-0`);
    const both = (tags) => [sheet('a3 e5 a4 e4 a5', tags), sheet('h3 d5', tags)];
    await importing(...both({}), ...both({ Site: 'Chess.com', White: 'kid_a', Black: 'kid_b' }));
    expect(pairsOf(session, 9).pairs).toMatchObject([{ games: [{ white: PLAYERS.White }, {}] }]);
  });

  test('where two scoresheets part, the moves of the other become a variation', async () => {
    const sheet = (last) => pgnOf({ ...PLAYERS, Round: '5' }, `${'Nf3 Nf6 Ng1 Ng8 '.repeat(6)} ${last} e5 1-0`);
    await importing(sheet('a3'), sheet('h3'));
    const [[kept, other]] = pairIds();
    expect((await mergePair(session, kept, other)).text.replaceAll('\n', ' ')).toContain(
      '13. a3 ( 13. h3 e5 ) 13... e5',
    );
    expect(await importing(sheet('h3'))).toMatchObject({ imported: 0 });
  });
});
