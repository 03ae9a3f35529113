import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startApp, until } from '../../test/support/app.ts';
import { analysisOf, pgnOf } from '../../test/support/games.ts';
import { sessionWith } from '../../test/support/session.ts';
import { liveIn } from '../../test/support/zone.ts';
import { libraryPath } from '../node/database.ts';
import { loadGame } from '../store/games.ts';
import { keepAnalysis } from './analysis/analyses.ts';
import { addGoals, removeGoals } from './coaching/goals.ts';
import { runJobHere } from './jobs.ts';
import { overviewOf } from './players/overview.ts';

const STUDENTS = ['Ann', 'Ben', 'Cas'];
const gameOf = (White, Black, day) => pgnOf({ White, Black, UTCDate: `2025.01.0${day}`, UTCTime: '23:30:00' });
const SCORES = [0, 0, 0, '#-1', null];

/** It notes whose games each job is for. */
async function start(folder) {
  const jobs = [];
  function runJob(name, input) {
    jobs.push(`${name} ${(input.history ?? input).player}`);
    return runJobHere(name, input);
  }
  const app = await startApp({ folder, host: { runJob } });
  const workspace = await app.service.workspace('own');
  const taken = (name) => jobs.splice(0).filter((job) => job.startsWith(name));
  const analyse = (id, effort) =>
    workspace.change(({ library }) =>
      library.write(() => keepAnalysis(library, loadGame(library, id), analysisOf(SCORES, effort))),
    );
  const newestOf = async (player) => (await app.get(`games?player=${player}`)).games[0].id;
  return { ...app, taken, analyse, newestOf };
}

async function startClass() {
  const games = STUDENTS.flatMap((name) => [1, 2].map((day) => gameOf(name, `Rival${name}${day}`, day)));
  const { folder, library } = await sessionWith(games.join(''));
  library.close();
  const app = await start(folder);
  for (const name of STUDENTS) await app.post('players/add', { name });
  await app.post('settings', { player: 'Ann' });
  for (const name of STUDENTS) await app.analyse(await app.newestOf(name), 'quick');
  await app.get('players');
  await app.get('home');
  app.taken('');
  return app;
}

const filesIn = ({ folder }) => {
  const memo = join(folder, 'memo/own-summaries');
  return readdirSync(memo).map((name) => join(memo, name));
};
const textsIn = (app) => filesIn(app).map((path) => readFileSync(path, 'utf8'));

test("one student's change costs one student's work", async () => {
  const app = await startClass();
  const changes = {
    Ben: () => app.upload(gameOf('Ben', 'Somebody', 3)),
    Cas: async () => app.analyse(await app.newestOf('Cas'), 'deep'),
    Ann: async () => app.post('games/delete', { ids: [await app.newestOf('Ann')] }),
  };
  for (const [name, change] of Object.entries(changes)) {
    await change();
    await app.get('players');
    expect(app.taken('survey')).toEqual([`survey ${name}`]);
  }
  expect((await app.get('players')).players).toMatchObject([{ analysed: 0 }, { waiting: 2 }, { analysed: 1 }]);
});

test('the next start works nothing out again, and says the same as one that does', async () => {
  const first = await startClass();
  first.close();
  const read = async (app) => [await app.get('home'), await app.get('players')];
  const second = await start(first.folder);
  const kept = await read(second);
  expect(second.taken('')).toEqual([]);
  second.close();
  const [whole, ...cutShort] = filesIn(first);
  expect(statSync(whole).mode & 0o077).toBe(0);
  rmSync(whole);
  for (const path of cutShort) writeFileSync(path, readFileSync(path).subarray(0, 100));
  const third = await start(first.folder);
  expect(await read(third)).toEqual(kept);
  expect(third.taken('')).toHaveLength(1 + STUDENTS.length);
});

test('Today is worked out again after anything that it depends on has changed', async () => {
  const app = await startClass();
  const changes = [
    () => app.post('goals/add', { ids: ['kingSafety'] }),
    () => app.post('repertoire/edit?color=white', { action: 'add', moves: 'e4' }),
    () => app.post('settings', { scale: 'lichess' }),
    () => app.post('settings', { player: 'Ben' }),
  ];
  for (const change of changes) {
    expect(await change()).not.toHaveProperty('code');
    app.taken('');
    await app.get('home?player=Ann');
    expect(app.taken('outlook')).toEqual(['outlook Ann']);
  }
});

test('so are days, in another time zone', async () => {
  const first = await startClass();
  first.close();
  liveIn('Asia/Tokyo');
  expect((await (await start(first.folder)).get('players')).players[0].lastPlayed).toBe('2025-01-03');
});

test('a large library shows the last Today while it works out a fresh one', async () => {
  const first = await startClass();
  await first.upload(gameOf('Ann', 'Somebody', 3));
  first.close();
  for (const path of filesIn(first))
    writeFileSync(path, readFileSync(path, 'utf8').replace('"counts":{"games":2', '"counts":{"games":20000'));
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const runJob = (...job) => held.then(() => runJobHere(...job));
  const app = await startApp({ folder: first.folder, host: { runJob } });
  expect(await app.get('home')).toMatchObject({ revision: -1, counts: { games: 20_000 } });
  release();
  await until(async () => (await app.get('home')).counts.games).toBe(3);
});

test('neither a deleted game nor a replaced library leaves a trace', async () => {
  const app = await startClass();
  expect(textsIn(app).join()).toContain('RivalAnn2');
  await app.post('games/delete', { ids: [await app.newestOf('Ann')] });
  expect(textsIn(app).join()).not.toContain('RivalAnn2');
  expect(textsIn(app)).toHaveLength(2);
  await app.send('restore', await (await startApp()).bytes('backup'));
  expect(textsIn(app)).toEqual([]);
});

test('a library that is put in the place of another is not shown its summaries', async () => {
  const [first, other] = [await startClass(), await startClass()];
  for (const app of [first, other]) app.close();
  cpSync(libraryPath(other.folder), libraryPath(first.folder));
  const next = await start(first.folder);
  await next.get('players');
  expect(next.taken('survey')).toHaveLength(STUDENTS.length);
});

test('a goal that came during the work, and has gone again, is not kept', async () => {
  const session = await sessionWith(gameOf('Ann', 'A', 1) + gameOf('Ann', 'B', 2));
  const view = { player: { name: 'Ann', keys: ['ann'] }, filter: {}, scale: 'centipawn' };
  const runJob = async (name, input) => {
    if (name === 'survey') await addGoals(session, view, ['kingSafety'], '2025-01-01');
    return runJobHere(name, input);
  };
  const [during] = await overviewOf({ ...session, host: { ...session.host, runJob } }, 'centipawn');
  await removeGoals(session, view, ['kingSafety']);
  const [after] = await overviewOf(session, 'centipawn');
  expect([during.goals.length, after.goals.length]).toEqual([1, 0]);
});
