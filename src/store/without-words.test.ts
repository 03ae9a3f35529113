import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { startApp } from '../../test/support/app.ts';
import { searchBriefly } from '../../test/support/practice.ts';
import { newFolder, ROOT } from '../../test/support/program.ts';
import { movesIn, sentencesIn } from '../../test/support/words.ts';
import { codeOfFen } from '../chess/codes.ts';
import { titleOfAim } from '../coaching/aims.ts';
import { query } from './library.ts';
import { WITHOUT_WORDS } from './without-words.ts';

searchBriefly();

function changed(change) {
  const folder = newFolder();
  cpSync(join(ROOT, 'test/fixtures/format-8'), folder, { recursive: true });
  const database = new DatabaseSync(join(folder, 'library.sqlite'));
  change(database);
  database.close();
  return folder;
}

async function opened(change) {
  const app = await startApp({ folder: changed(change) });
  const { library } = await app.service.workspace('own');
  const stored = (table, column = 'json') =>
    library.all(query.selectFrom(table).select(column)).map((row) => JSON.parse(row[column]));
  return { app, stored };
}

function addGoals(database, goals) {
  const insert = database.prepare("INSERT INTO goals VALUES ('student', ?, ?, NULL)");
  for (const [id, title = 'A title', advice = 'Some advice.'] of goals)
    insert.run(id, JSON.stringify({ id, kind: 'any', title, advice, setOn: '2024-12-31' }));
}

test('goals keep their days and what they are about, and none of their words', async () => {
  const habits = [
    ['Stop playing 2.Nf3 after 1.e4 d5', 'Learn that position by heart: exd5 is the move.'],
    ['Stop playing an early ...Ng4'],
    ['Stop playing 9.Qb3 in the Scotch Game', 'Learn this position by heart: O-O is the move.'],
    ["Stop playing 7...h6 in Petrov's Defense", 'Learn this position by heart.'],
    ['Stop playing 2.Qg4 as White'],
  ];
  const others = ['threats', 'clock', 'finding/moveNumber/25/blunder', 'finding/opening/Scotch Game/white/early/error'];
  const { app, stored } = await opened((database) =>
    addGoals(database, [...habits.map((words, key) => [`habit/${key}`, ...words]), ...others.map((id) => [id])]),
  );
  expect(stored('goals').slice(1)).toEqual(
    [
      ...[
        { move: '2.Nf3', way: '1.e4 d5', best: 'exd5' },
        { move: '...Ng4', isInSeveral: true },
        { move: '9.Qb3', opening: 'Scotch Game', best: 'O-O' },
        { move: '7...h6', opening: "Petrov's Defense" },
        { move: '2.Qg4' },
      ].map((habit, key) => ({ id: `habit/${key}`, habit })),
      ...others.map((id) => ({ id })),
    ].map((goal) => ({ ...goal, setOn: '2024-12-31' })),
  );
  const { goals } = await app.get('goals');
  expect(goals.map(({ kind }) => kind).join(' ')).toBe(
    'cause habit habit habit habit habit skill cause finding finding',
  );
  expect(goals.filter(({ verdict, advice }) => verdict !== 'tooEarly' || !advice)).toEqual([]);
  expect(movesIn(`${goals[1].title} ${goals[1].advice}`)).toBe('Nf3 d5 e4 exd5');
  expect(goals.slice(-2).map(({ title }) => title.match(/25|Scotch Game|White/g))).toEqual([
    ['25'],
    ['Scotch Game', 'White'],
  ]);
  expect(titleOfAim('finding/motif/noneSuch/blunder')).not.toContain('undefined');
});

test('a damaged row does not stop the step', () => {
  changed((database) => {
    database.exec("UPDATE goals SET json = '{'; UPDATE cards SET puzzle = '{'; UPDATE sittings SET json = '{'");
    expect(() => database.exec(WITHOUT_WORDS)).not.toThrow();
  });
});

test("a lesson's session keeps the coach's words and its answers, and cards keep their schedules", async () => {
  const { app, stored } = await opened((database) =>
    database.exec(`UPDATE sittings SET scope = json_set(scope, '$[2].lesson.stars[0].question', 'What would you do?')`),
  );
  const [session] = stored('sittings');
  expect(sentencesIn([session.cards, stored('cards', 'puzzle')])).toEqual(['Mind the diagonal.', 'What would you do?']);
  expect(stored('cards', 'schedule')).toMatchObject([{ reps: 1 }]);
  const { cards, outcomes } = await app.post('practice/cards', { sitting: session.id, have: 1 });
  expect([outcomes, cards]).toMatchObject([
    ['right'],
    [
      {
        why: expect.stringContaining('Tuesday'),
        reason: expect.stringContaining('Qh4#'),
        game: { caption: expect.stringContaining('rival1') },
        steps: [{ prompt: expect.stringContaining('What would you do?') }],
      },
    ],
  ]);
});

test('an unfinished session goes on, with the card that it had and with the next', async () => {
  const { app, stored } = await opened((database) => {
    const session = JSON.parse(database.prepare('SELECT json FROM sittings').get().json);
    const [{ note: _note, ...card }] = session.cards;
    const judgement = { verdict: 'wrong', heading: 'Not g4, as in the game', text: 'It is mate.', refutation: [] };
    const steps = [{ ...card.steps[0], error: { uci: 'g2g4', label: 'blunder', judgement } }];
    const candidate = { ...card.game, caption: undefined, theme: 'kingSafety', why: 'It is due.', isOwed: true };
    const old = {
      ...session,
      title: 'Chosen positions',
      player: { ...session.player, keys: ['student\tlichess'] },
      length: 2,
      cards: [{ ...card, kind: 'better', theme: 'kingSafety', steps }],
      used: [{ ...candidate, position: 1 }],
      sources: [{ weight: 1, taken: 1, leads: [{ ...candidate, position: codeOfFen(card.fen) }] }],
    };
    database.prepare("UPDATE sittings SET scope = '[]', json = ?").run(JSON.stringify(old));
    database.exec('DELETE FROM attempts');
  });
  const [{ id: sitting, player: _player, ...session }] = stored('sittings');
  expect(sentencesIn(session)).toEqual([]);
  const { cards } = await app.post('practice/cards', { sitting, have: 1 });
  expect(cards).toMatchObject([
    { reason: expect.stringContaining('Qh4#'), steps: [{ ofError: { verdict: 'wrong', refutation: ['d8h4'] } }] },
    { played: ['g2g4', 'd8h4'] },
  ]);
  const answer = { outcome: 'right', tries: [], at: '2025-04-02T12:00:00.000Z', day: '2025-04-02' };
  await app.post('practice/answer', { sitting, index: 0, ...answer });
  expect(await app.get('practice/record')).toMatchObject({ tried: 1, right: 1 });
});
