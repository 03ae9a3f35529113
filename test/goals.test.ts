import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERDICT_WORDS } from '../src/coaching/goals.ts';
import { say } from '../src/node/cli/terminal.ts';
import { startApp } from './support/app.ts';
import { command, printed, result } from './support/command.ts';
import { pgnOf } from './support/games.ts';
import { dayNumber } from './support/histories.ts';
import { firstCard, searchBriefly } from './support/practice.ts';
import { newFile, newFolder, output } from './support/program.ts';
import { problem, saying } from './support/words.ts';

searchBriefly();

const HUNG = '1. e4 {[%eval 0.3]} d5 {[%eval 0.6]} 2. Qg4 {[%eval -9]} Bxg4 {[%eval -9]} 0-1';
const SOUND = '1. e4 {[%eval 0.3]} d5 {[%eval 0.6]} 2. exd5 {[%eval 0.6]} Qxd5 {[%eval 0.6]} 1-0';
const FLAGGED = '1. d4 {[%eval 0.2]} d5 {[%eval 0.2]} 0-1';
const gameOn = (day, moves, tags) =>
  pgnOf({ White: 'Student', Black: `Rival ${day}`, Date: dayNumber(day), ...tags }, moves);

/** Twenty days of hung queens and flags, and then thirty without. */
const HISTORY = Array.from({ length: 50 }, (_, day) => {
  if (day >= 20) return gameOn(day, SOUND);
  return day % 4 === 3 ? gameOn(day, FLAGGED, { Termination: 'Time forfeit' }) : gameOn(day, HUNG);
}).join('');
const folder = newFolder();
const data = ['--data', folder];
const ids = (aims) => aims.map(({ id }) => id);

test("`patterns` asks the engine for the causes that a file's scores lack, unless told not to", async () => {
  const bare = await result(['patterns', newFile('games.pgn', HISTORY), '--use-evals', '--no-reasons', ...data]);
  expect(bare.costs.causes).toMatchObject([
    { cause: 'unexplained', points: 15 },
    { cause: 'time', points: 5 },
  ]);
  expect(bare.notes).toContain(say({ code: 'withoutReasons', games: 50 }));
  const { costs, habits } = await result(['patterns', ...data]);
  expect([costs.families[0], habits]).toMatchObject([
    { cause: 'hanging', points: 15 },
    [{ san: 'Qg4', isBeaten: true }],
  ]);
});

test('goals are proposed, kept, judged and removed, and the report has them', async () => {
  expect(await output(['goals', ...data])).toMatch(/Student[\s\S]* {2}threats\n[\s\S]* {2}clock\n/);
  const kept = await result(['goals', 'add', 'hanging', 'clock', '--on', dayNumber(19), ...data]);
  expect(kept).toMatchObject({
    proposed: [],
    goals: [
      { id: 'hanging', setOn: '2025-01-20', verdict: 'better', before: { count: 15 }, since: { count: 0, games: 30 } },
      { id: 'clock', verdict: 'tooEarly' },
    ],
  });
  // A filter does not choose a goal's evidence.
  expect((await result(['patterns', '--last', '5', ...data])).goals).toEqual(kept.goals);
  const file = join(newFolder(), 'report.html');
  await printed(['report', '-o', file, ...data]);
  expect(readFileSync(file, 'utf8')).toContain(kept.goals[0].summary);
  expect(await printed(['players', ...data])).toContain(
    `${kept.goals[0].title} (${VERDICT_WORDS.better.toLowerCase()})`,
  );
  await expect(command(['goals', 'remove', 'clock', 'tactics', ...data])).rejects.toThrow(
    problem('noSuchGoal', { id: 'tactics' }),
  );
  expect((await command(['goals', 'add', 'hanging', ...data])).stderr).toEqual(
    saying('goalAlreadySet', { id: 'hanging', day: '2025-01-20' }),
  );
  await expect(command(['goals', 'add', 'time', '--on', '2999-01-01', ...data])).rejects.toThrow(problem('dayToCome'));
  const left = await result(['goals', 'remove', 'clock', ...data]);
  expect([ids(left.goals), ids(left.proposed)]).toEqual([['hanging'], ['clock']]);
});

test('the routes give the same, and goals belong to one player', async () => {
  const { get, post } = await startApp({ folder });
  await post('goals/add', { ids: ['hanging', 'time'] });
  const home = await get('home');
  expect(home.focus).toMatchObject([
    { id: 'hanging', goal: { setOn: '2025-01-20' }, example: { ply: 2 } },
    { id: 'time', goal: { verdict: 'tooEarly', since: { games: 0 } } },
  ]);
  expect(home).toMatchObject({
    isReader: true,
    beaten: [{ san: 'Qg4' }],
    leak: null,
    losses: (await get('coaching')).costs.results.loss.count,
    recent: { games: 50, last: null },
  });
  const list = 'cost/hanging';
  expect(home.focus[0].losses).toBe(15);
  const { players } = await get('players');
  expect(players[0]).toMatchObject({
    lastPlayed: home.lastGame.summary.playedAt,
    rating: home.rating && { value: home.rating.values.at(-1) },
  });
  expect(await get(`list?id=${list}&offset=12`)).toMatchObject({
    total: 15,
    moments: [{}, {}, { playedAt: '2025-01-01' }],
  });
  expect((await firstCard({ post }, `list=${list}`)).played[0]).toBe('d1g4');
  expect(await get('home?player=Rival 0')).toMatchObject({ isReader: false, focus: [] });
  expect(await post('goals/add', { ids: ['habit/0'] })).toMatchObject({ code: 'noSuchAim' });
  expect(await get('list?id=nothing')).toMatchObject({ code: 'noSuchList' });
});
