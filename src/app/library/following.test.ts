import { readFileSync } from 'node:fs';
import { makeUci } from 'chessops/util';
import { beforeEach, describe, expect, test } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { analysisOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { searchBriefly } from '../../../test/support/practice.ts';
import {
  answerCard,
  EARLY,
  epdAt,
  fenAt,
  LATE,
  LINES,
  PARTING,
  placesOf,
  scoresheet,
} from '../../../test/support/scoresheets.ts';
import { fenOf, legalMoves, positionAt, startPosition } from '../../chess/position.ts';
import { mergeInto } from '../../pgn/merge.ts';
import { linesOf } from '../../pgn/variations.ts';
import { cardsOfGames } from '../../store/cards.ts';
import { loadGame } from '../../store/games.ts';
import { query } from '../../store/library.ts';
import { findSession, updateSession } from '../../store/practice.ts';
import { keepAnalysis } from '../analysis/analyses.ts';
import { bringUpToDate } from './open.ts';

searchBriefly();

let app;
let library;
beforeEach(async () => {
  app = await startApp();
  ({ library } = await app.service.workspace('own'));
});

const add = async (...record) => (await app.upload(scoresheet(...record))).gameId;
const exported = async () => (await app.bytes('export?format=pgn&everyone=true')).toString();
const cards = () => cardsOfGames(library).map(({ error, schedule }) => [error.gameId, error.ply, schedule?.reps]);
const sources = async () => (await app.get('lessons')).stars.map(({ source }) => source);

async function star(gameId, line, ply, note) {
  const added = await app.post('stars/add', { fen: fenAt(line, ply), at: { gameId, ply } });
  return (await app.post('stars/edit', { id: added.star.id, note })).star.id;
}

const startPractice = (scope) => app.post(`practice/start?player=Alder, Mira&${scope}`, { day: '2025-01-02' });

describe('of two scoresheets that part, the shorter is kept', () => {
  let whole;
  let other;
  beforeEach(async () => {
    [whole, other] = [await add('whole'), await add('other')];
  });
  const merge = () => app.post('duplicates/merge', { id: other, other: whole });

  test('a card on their common moves stays, and one past the end is dropped', async () => {
    for (const ply of [EARLY, LATE]) await answerCard(app, whole, ply);
    await merge();
    expect(cards()).toEqual([[other, EARLY, 1]]);
    expect((await app.get('practice/record?player=Alder, Mira')).tried).toBe(2);
  });

  test('a session that was begun before goes on', async () => {
    await answerCard(app, whole, LATE);
    const { id } = await startPractice(`refs=${whole}:${LATE},${whole}:${EARLY}`);
    const [card] = (await app.post('practice/cards', { sitting: id, have: 0 })).cards;
    await merge();
    expect(await app.post('practice/cards', { sitting: id, have: 1 })).toMatchObject({
      cards: [{ card: epdAt('whole', LATE), game: null }],
    });
    const [{ fen, moves, ask, answers }] = card.steps.filter((step) => step.ask !== 'safe');
    const tried = { sitting: id, index: 0, step: { fen, moves, ask, answers }, move: answers[0] };
    expect(await app.post('practice/try', tried)).toMatchObject({ verdict: 'right' });
  });

  test('a session whose card was being made during the merge goes on too', async () => {
    await answerCard(app, whole, EARLY);
    const { id } = await startPractice(`refs=${whole}:${LATE}`);
    const before = findSession(library, id);
    await merge();
    await library.write(() =>
      keepAnalysis(library, loadGame(library, other), analysisOf(Array(LINES.other.length + 1).fill(0))),
    );
    await library.write(() => updateSession(library, before));
    expect(await app.post('practice/cards', { sitting: id, have: 0 })).toMatchObject({ cards: [], passedOver: 1 });
  });

  test('a star after they part goes into the variation, and one on each record at one position both stay', async () => {
    await star(whole, 'whole', PARTING + 4, 'Lost here');
    await star(whole, 'whole', 10, 'Mine');
    await star(other, 'other', 10, 'Theirs');
    await merge();
    const pgn = await exported();
    expect(['Lost here', 'Mine', 'Theirs'].map((note) => placesOf(note, pgn))).toEqual([
      [epdAt('whole', PARTING + 4)],
      [epdAt('whole', 10)],
      [epdAt('whole', 10)],
    ]);
    expect(pgn.match(/\(\s*\d/g)).toHaveLength(1);
    expect((await sources()).at(-1)).toMatchObject({ gameId: other, ply: PARTING, played: null });
  });

  test('either record brings a new comment when it is imported again, and only once', async () => {
    await merge();
    const again = ['whole', 'other'].map((line) =>
      scoresheet(line, {}, (ply) => (ply === PARTING ? `{In ${line}}` : '')),
    );
    expect(await app.upload([...again, ...again].join(''))).toMatchObject({ imported: 0, duplicates: 4 });
    const pgn = await exported();
    for (const line of ['whole', 'other']) expect(placesOf(`In ${line}`, pgn)).toEqual([epdAt(line, PARTING + 1)]);
  });

  test('what an older release left pointing at the wrong moves is put right on opening', async () => {
    for (const ply of [EARLY, LATE]) await answerCard(app, whole, ply);
    await star(whole, 'whole', LATE, 'Lost here');
    const old = ['cards', 'stars'].map((table) => [table, library.all(query.selectFrom(table).selectAll())]);
    await merge();
    await library.write(() => {
      for (const [table, rows] of old)
        library.run(query.replaceInto(table).values(JSON.parse(JSON.stringify(rows).replaceAll(whole, other))));
      library.run(query.updateTable('revision').set({ is_upgrading: 1 }));
    });
    await bringUpToDate(library, () => {});
    expect(cards()).toEqual([[other, EARLY, 1]]);
    expect(placesOf('Lost here', await exported())).toEqual([epdAt('whole', LATE)]);
  });
});

test('a merge that undoes an earlier one does not keep its moves and their comments twice', () => {
  const [whole, other] = gamesOf(
    scoresheet('whole', {}, (ply) => (ply === LATE ? '{Lost here}' : '')) + scoresheet('other'),
  );
  const merged = mergeInto(whole, mergeInto(other, whole));
  expect([linesOf(merged), merged.text.match(/Lost\s+here/g).length]).toEqual([[LINES.whole, LINES.other], 1]);
});

describe('deleting a game', () => {
  test('leaves a card with another game that has its error, and drops it with the last', async () => {
    const [first, second] = [await add('whole'), await add('whole', { Black: 'Kern, Bo', Date: '2025.02.02' })];
    await answerCard(app, first, LATE);
    await app.post('games/delete', { ids: [first] });
    expect(cardsOfGames(library)).toMatchObject([{ error: { gameId: second }, schedule: { reps: 1 } }]);
    await app.post('games/delete', { ids: [second] });
    expect(cards()).toEqual([]);
  });

  test('keeps its star, which finds its place if a shorter record comes back under the id', async () => {
    const id = await add('start');
    await add('whole');
    await star(id, 'whole', LATE, 'Lost here');
    await app.post('games/delete', { ids: [id] });
    expect(await add('start')).toBe(id);
    expect(await sources()).toMatchObject([{ played: null, sideLine: [] }]);
    expect((await exported()).replace(/\s+/g, ' ')).toContain(`(Note on ${fenAt('whole', LATE)}: Lost here)`);
  });

  test('keeps its star, which finds the game if that comes back as the rest of a shorter record', async () => {
    const id = await add('whole');
    await star(id, 'whole', LATE, 'Lost here');
    await app.post('games/delete', { ids: [id] });
    const gameId = await add('start');
    await add('whole');
    expect(await sources()).toMatchObject([{ gameId, ply: LATE }]);
    expect(placesOf('Lost here', await exported())).toEqual([epdAt('whole', LATE)]);
  });

  test('leaves no opponent and no address in a backup, even after practice', async () => {
    await app.post('players/add', { name: 'Alder, Mira', lichess: ['mira_a'] });
    const id = await add('whole', { White: 'mira_a', Black: 'zebedee', Site: 'https://lichess.org/qqqqZZZZ' });
    await app.upload(pgnOf({ White: 'quentin', Black: 'xerxes', Site: 'https://lichess.org/wwwwYYYY' }));
    await answerCard(app, id, EARLY);
    await app.post('practice/cards', {
      sitting: (await startPractice(`refs=${id}:${EARLY},${id}:${LATE}`)).id,
      have: 0,
    });
    const traces = async () =>
      (await app.bytes('backup')).toString('latin1').match(/zebedee|quentin|xerxes|qqqqZ|wwwwY/g);
    expect(new Set(await traces()).size).toBe(5);
    await app.post('games/delete', { ids: (await app.get('games?everyone=true')).games.map((game) => game.id) });
    expect(await traces()).toBeNull();
    expect((await app.get('players')).players).toMatchObject([{ accounts: [{ deleted: 1 }] }]);
    app.close();
    expect(readFileSync(library.path, 'latin1')).not.toMatch(/zebedee|quentin|xerxes|qqqqZ|wwwwY/);
  });
});

describe('a note that is edited', () => {
  test.each([
    ['after', 'whole', 10],
    ['before', 'whole', 10],
    ['after', 'other', PARTING + 2],
  ])('%s its export is imported again comes out once (%s, %i)', async (when, line, ply) => {
    const [whole, other] = [await add('whole'), await add('other')];
    const id = await star({ whole, other }[line], line, ply, 'Old (and wrong) words');
    await app.post('duplicates/merge', { id: whole, other });
    const first = await exported();
    if (when === 'after') await app.upload(first);
    await app.post('stars/edit', { id, note: 'New words' });
    if (when === 'before') await app.upload(first);
    const pgn = await exported();
    expect([placesOf('Old', pgn), placesOf('New words', pgn)]).toEqual([[], [epdAt(line, ply)]]);
    expect(pgn.match(/\(\s*\d/g)).toHaveLength(1);
  });

  test('comes out once beside a star on a line that leaves its own', async () => {
    const game = await add('whole');
    const line = LINES.other.slice(PARTING, PARTING + 3);
    const fork = [...line.slice(0, 2), makeUci(legalMoves(startPosition(fenAt('other', PARTING + 2))).at(-1))];
    const ids = [];
    for (const [moves, note] of [
      [line, 'Long'],
      [fork, 'Fork'],
      [line.slice(0, 1), 'Old'],
    ]) {
      const fen = fenOf(positionAt({ fen: fenAt('other', PARTING), moves }, moves.length));
      ids.push((await app.post('stars/add', { fen, at: { gameId: game, ply: PARTING, line: moves } })).star.id);
      await app.post('stars/edit', { id: ids.at(-1), note });
    }
    await app.upload(await exported());
    await app.post('stars/edit', { id: ids.at(-1), note: 'New' });
    const pgn = await exported();
    expect(['Long', 'Fork', 'Old', 'New'].map((note) => placesOf(`Note: ${note}`, pgn).length)).toEqual([1, 1, 0, 1]);
    expect(pgn.match(/\(\s*\d/g)).toHaveLength(2);
  });

  test('does not come back when its star is removed', async () => {
    const id = await star(await add('whole'), 'whole', 10, 'First');
    await app.upload(await exported());
    await app.post('stars/edit', { id, note: 'Second' });
    await app.upload(await exported());
    await app.post('stars/remove', { id });
    expect(await exported()).not.toContain('(Note');
  });

  test("leaves somebody else's note on that position alone", async () => {
    const game = await add('whole', {}, (ply) => (ply === 9 ? '{(Note: From the coach)}' : ''));
    await app.post('stars/edit', { id: await star(game, 'whole', 10, 'First'), note: 'Second' });
    expect((await exported()).replace(/\s+/g, ' ').match(/\(Note: [^)]*\)/g)).toEqual([
      '(Note: From the coach)',
      '(Note: Second)',
    ]);
  });
});
