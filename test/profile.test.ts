import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HumanModel } from '../src/app/analysis/human-model.ts';
import { looseSources, wholeProfileOf } from '../src/app/coaching/profile.ts';
import { findProfile } from '../src/index.ts';
import { say } from '../src/node/cli/terminal.ts';
import { idOf } from '../src/pgn/identity.ts';
import { startApp } from './support/app.ts';
import { command, printed, result } from './support/command.ts';
import { pgnOf, SAMPLE } from './support/games.ts';
import { analysedGames, dayNumber, GAMES } from './support/histories.ts';
import { searchBriefly } from './support/practice.ts';
import { newFile, newFolder } from './support/program.ts';
import { problem } from './support/words.ts';

searchBriefly();

const MISSED = '1. d4 {[%eval 0]} e5 {[%eval 0.5]} 2. e4 {[%eval 0]} Qg5 {[%eval 9]} 3. a3 {[%eval 0]} Qd8 {[%eval 0]}';
const gameOn = (day, TimeControl, ending = '0-1') =>
  pgnOf(
    { White: 'Student', Black: `Rival ${day}`, Date: dayNumber(day), WhiteElo: 990, BlackElo: 990, TimeControl },
    `${MISSED} ${ending}`,
  );
const HISTORY = [
  ...Array.from({ length: 30 }, (_, day) => gameOn(day, day < 5 ? '60' : '600')),
  gameOn(30, '600', '*'),
];

const folder = newFolder();
const data = ['--data', folder];
const withoutGames = ({ revision, skipped, nextLevel: { errors, ...nextLevel }, ...profile }) => ({
  ...profile,
  nextLevel,
});

test('`profile` imports games, and gives six skills that add up with the rest', async () => {
  const profile = await result(['profile', newFile('games.pgn', HISTORY.join('')), '--use-evals', ...data]);
  const { skills, rest, total, nextLevel } = profile;
  expect(profile).toMatchObject({
    player: 'Student',
    games: 30,
    unfinished: 1,
    notes: [say({ code: 'unfinishedGames', games: 1 })],
  });
  expect(skills.map(({ id }) => id)).toEqual(['opening', 'chances', 'threats', 'quiet', 'endgame', 'clock']);
  expect(skills[1]).toMatchObject({ own: { count: 30 }, examples: [{ move: { san: 'a3', best: 'Bxg5' } }, {}, {}] });
  expect([...skills, ...rest].reduce((sum, { rating }) => sum + rating, 0)).toBeCloseTo(total);
  expect(nextLevel).toMatchObject({ target: 1200, gap: 210 });
  expect(nextLevel.errors.map(({ move }) => move.san)).toEqual(['a3']);
  expect((await printed(['profile', '--all', ...data])).replace(/\s+/g, ' ')).toContain(profile.facts[0].text);
  expect((await result(['games', '--list', skills[1].list, ...data])).moments).toHaveLength(skills[1].own.count);
});

test('it takes the filters, and a target that is higher than the rating', async () => {
  expect(await result(['profile', '--speed', 'bullet', '--target', '1500', ...data])).toMatchObject({
    games: 5,
    speeds: [{ speed: 'bullet', games: 5 }],
    nextLevel: { target: 1500, gap: 510 },
  });
  expect(await result(['profile', '--speed', 'daily', ...data])).toMatchObject({ games: 0, total: 0, facts: [] });
  for (const target of [990, 1991])
    await expect(command(['profile', '--target', String(target), ...data])).rejects.toThrow(
      problem('badTarget', { target, rating: 990 }),
    );
  await expect(findProfile(analysedGames([GAMES.won]), { player: 'Me', target: 1500 })).rejects.toThrow(
    problem('targetWithoutRating'),
  );
});

test('the routes, `patterns`, Today and the list of students tell the same profile', async () => {
  const profile = await result(['profile', ...data]);
  expect(profile).toMatchObject((await result(['patterns', ...data])).profile);
  const { get } = await startApp({ folder });
  expect(withoutGames(await get('profile'))).toEqual(withoutGames(profile));
  expect((await get('profile/errors')).errors).toEqual(profile.nextLevel.errors);
  for (const glance of [(await get('home')).profile, (await get('players')).players[0].profile])
    expect(profile).toMatchObject(glance);
});

test('the step that the player chooses holds on every page, and in the report', async () => {
  const { get, post, bytes } = await startApp({ folder });
  await post('settings', { step: 400 });
  const targets = [await get('profile'), (await get('home')).profile].map(({ nextLevel }) => nextLevel.target);
  expect(targets).toEqual([1400, 1400]);
  expect(String(await bytes('report'))).toContain('rated 1400');
  expect(await post('settings', { step: 5 })).toMatchObject({ code: 'badRequest' });
});

test('a skill is proposed, and kept as a goal with its advice', async () => {
  const { skills } = await result(['profile', ...data]);
  expect((await result(['goals', ...data])).proposed).toMatchObject([{ id: 'chances', advice: skills[1].advice }]);
  expect(await result(['goals', 'add', 'chances', 'endgame', ...data])).toMatchObject({
    goals: [
      { id: 'chances', kind: 'skill', advice: skills[1].advice, before: { count: 31 } },
      { id: 'endgame', unit: 'endgame move' },
    ],
    proposed: [],
  });
});

const { games } = JSON.parse(readFileSync(new URL('../sample/analyses.json', import.meta.url), 'utf8'));
const sample = SAMPLE.map((game) => ({ game, analysis: games[idOf(game)].analysis }));

test('the sample misses chances, and its errors for the next level are ones that most there avoid', async () => {
  const { skills, nextLevel } = await findProfile(sample);
  expect(skills.filter(({ standsOut, rating }) => standsOut && rating < 0)).toMatchObject([{ id: 'chances' }]);
  expect(new Set(nextLevel.errors.map(({ gameId }) => gameId)).size).toBe(10);
  expect(Math.min(...nextLevel.errors.map(({ avoided }) => avoided.next))).toBeGreaterThanOrEqual(0.75);
  const rise = nextLevel.errors.reduce((sum, { avoided }) => sum + avoided.next - avoided.now, 0);
  expect(rise).toBeGreaterThan(0);
});

test('games that were chosen by their result have nothing that stands out', async () => {
  const { get } = await startApp();
  const { skills, parts, nextLevel, isChosenByResult } = await get('sample/profile?result=loss');
  expect([...skills, ...parts].filter(({ standsOut }) => standsOut)).toEqual([]);
  expect([skills.some(({ high }) => high < 0), nextLevel.skills, isChosenByResult]).toEqual([true, [], true]);
});

test('without the model there is still a profile, and a note', async () => {
  const model = new HumanModel({ read: async () => new Uint8Array(40), isAtHand: async () => true });
  const profile = await wholeProfileOf(looseSources(sample.slice(0, 10), { scale: 'centipawn' }, { model, say }));
  expect(profile).toMatchObject({
    games: 10,
    nextLevel: { errors: [] },
    notes: [say({ code: 'modelUnusable', detail: 'its file is damaged' })],
  });
});
