import { beforeEach, describe, expect, test } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { pgnOf } from '../../../test/support/games.ts';

let app;
let day;
beforeEach(async () => {
  app = await startApp();
  day = 0;
});

/** Each against another opponent. */
const gamesBy = (White, count = 1, tags = {}) =>
  Array.from({ length: count }, () => pgnOf({ White, Black: `rival${++day}`, Date: `2024.03.${day}`, ...tags })).join(
    '',
  );
const LICHESS = { Site: 'lichess.org' };
const CHESSCOM = { Site: 'Chess.com' };

const names = (player) => app.get(`names${player ? `?player=${encodeURIComponent(player)}` : ''}`);
const gamesOf = async (player) => (await app.get(`games?player=${encodeURIComponent(player)}`)).total;
const roster = async () => (await app.get('players')).players;

describe('one name on two sites', () => {
  beforeEach(() => app.upload(gamesBy('rookie7', 3, LICHESS) + gamesBy('Rookie7', 1, CHESSCOM)));

  test.each(['Anna', 'rookie7'])("a Lichess account of %s does not claim a stranger's games", async (name) => {
    await app.post('players/add', { name, lichess: ['rookie7'] });
    expect([await gamesOf(name), await gamesOf('Rookie7 (Chess.com)')]).toEqual([3, 1]);
    expect((await names(name)).mayAlsoBe).toEqual([{ name: 'Rookie7 (Chess.com)', games: 1 }]);
  });

  test('each account can be another player’s', async () => {
    await app.post('players/add', { name: 'Anna', lichess: ['rookie7'] });
    await app.post('players/add', { name: 'Ben', chesscom: ['rookie7'] });
    expect([await gamesOf('Anna'), await gamesOf('Ben')]).toEqual([3, 1]);
    const [game] = (await app.get('games?player=Ben')).games;
    expect(await app.get(`game?id=${game.id}&player=Anna`)).toMatchObject({
      summary: { color: null },
      players: { white: 'Ben', black: 'rival4' },
    });
  });

  test('from files alone they are one player, about whom it asks, and who can be split and joined again', async () => {
    expect((await names()).mayNotBe).toBe('Rookie7 (Chess.com)');
    expect(await gamesOf('rookie7')).toBe(4);
    await app.post('players/split', { name: 'Rookie7 (Chess.com)' });
    expect([await gamesOf('rookie7'), await gamesOf('Rookie7 (Chess.com)')]).toEqual([3, 1]);
    await app.post('players/join', { name: 'rookie7', other: 'Rookie7 (Chess.com)' });
    expect([await gamesOf('rookie7'), (await names()).mayNotBe]).toEqual([4, null]);
  });

  test("fetching the other site's account asks first", async () => {
    await app.post('players/add', { name: 'rookie7', lichess: ['rookie7'] });
    const asked = await app.post('sync', { account: { site: 'chesscom', user: 'Rookie7' }, askFirst: true });
    expect(asked.code).toBe('handleOnOtherSite');
    expect((await app.get('arrivals')).arrivals).toMatchObject([{ isSync: false }]);
  });
});

describe('spellings', () => {
  const SPELLINGS = ['Böhm, Mira', 'Böhm, Mira', 'Boehm, Mira', 'Mira Böhm', 'Böhm,M'];

  test('those with one FIDE id are one person, under any of them', async () => {
    await app.upload(SPELLINGS.map((name) => gamesBy(name, 1, { WhiteFideId: '99900011' })).join(''));
    expect(await names()).toMatchObject({ usual: 'Böhm, Mira', isGuess: false, mayAlsoBe: [] });
    for (const name of SPELLINGS) expect(await gamesOf(name), name).toBe(5);
  });

  test('one spelling with two FIDE ids is two people, and an id of 0 is none', async () => {
    const withId = (name, count, WhiteFideId) => gamesBy(name, count, { WhiteFideId });
    await app.upload(withId('Li, Wei', 2, '8600001') + withId('Li, Wei', 1, '8600002'));
    await app.upload(withId('Roth, Ada', 1, '0') + withId('Kern, Bo', 1, '0'));
    const counted = ['Li, Wei (FIDE 8600001)', 'Li, Wei (FIDE 8600002)', 'Roth, Ada'].map(gamesOf);
    expect(await Promise.all(counted)).toEqual([2, 1, 1]);
  });

  test('a joined initial brings no other first name with it', async () => {
    await app.upload(gamesBy('Müller, Jürgen', 4) + gamesBy('Muller,J') + gamesBy('Müller, Jana'));
    await app.post('players/join', { name: 'Müller, Jürgen', other: 'Muller,J' });
    expect((await names()).mayAlsoBe).toEqual([]);
  });

  test('without an id they are offered, and counted only once joined', async () => {
    await app.upload([...SPELLINGS, 'Böhm, Karl', 'Baum, Mira'].map((name) => gamesBy(name)).join(''));
    const offered = async () => (await names('Böhm, Mira')).mayAlsoBe.map(({ name }) => name).sort();
    expect([await gamesOf('Böhm, Mira'), await offered()]).toEqual([2, ['Boehm, Mira', 'Böhm,M', 'Mira Böhm']]);
    await app.post('players/join', { name: 'Böhm, Mira', other: 'Mira Böhm' });
    await app.post('players/apart', { name: 'Böhm, Mira', other: 'Böhm,M' });
    expect([await gamesOf('Böhm, Mira'), await offered()]).toEqual([3, ['Boehm, Mira']]);
    expect(await roster()).toMatchObject([{ isNot: ['Böhm,M'] }]);
    await app.post('players/split', { name: 'Mira Böhm' });
    expect([await gamesOf('Böhm, Mira'), await gamesOf('Mira Böhm')]).toEqual([2, 1]);
  });
});

test('joining two players asks first, and undoing it gives each their own back', async () => {
  await app.upload(gamesBy('anna_b', 3, LICHESS) + gamesBy('ben_c', 2, CHESSCOM));
  await app.post('players/add', { name: 'Anna', lichess: ['anna_b'] });
  await app.post('players/add', { name: 'Ben', chesscom: ['ben_c'] });
  await app.post('goals/add?player=Ben', { ids: ['kingSafety'] });
  const before = await roster();
  expect(before.map(({ goals }) => goals.length)).toEqual([0, 1]);
  const joining = { name: 'Anna', aliases: ['Ben'] };
  expect((await app.post('players/add', { ...joining, askFirst: true })).code).toBe('wouldJoin');
  expect(await roster()).toEqual(before);
  await app.post('players/add', joining);
  expect(await roster()).toMatchObject([{ name: 'Anna', games: 5, joined: ['Ben'], goals: [{ id: 'kingSafety' }] }]);
  await app.post('players/split', { name: 'Ben' });
  expect(await roster()).toEqual(before);
});

test('where no name stands out, nobody is taken for the user until they say', async () => {
  const { gameId } = await app.upload(pgnOf({ White: 'Roth, Ada', Black: 'Kern, Bo' }));
  expect((await names()).isGuess).toBe(true);
  await app.post('settings', { player: 'Roth, Ada' });
  expect(await names()).toMatchObject({ usual: 'Roth, Ada', isGuess: false });
  expect((await app.get(`game?id=${gameId}`)).summary.color).toBe('white');
});

test('a mistyped first name is not the usual player once it is removed, though it has the most games', async () => {
  await app.post('players/add', { name: 'Studnet', lichess: ['Studnet'] });
  await app.upload(gamesBy('Studnet', 9, LICHESS));
  await app.post('players/add', { name: 'Student', lichess: ['Student'] });
  await app.upload(gamesBy('Student', 2, LICHESS));
  expect((await names()).usual).toBe('Studnet');
  await app.post('players/remove', { name: 'Studnet' });
  expect(await names()).toMatchObject({ usual: 'Student', isGuess: false });
  expect((await roster()).map(({ name }) => name)).toEqual(['Student']);
});

test('the pages of the chosen player still open after their removal', async () => {
  await app.upload(gamesBy('anna_b', 3));
  await app.post('players/add', { name: 'Anna', aliases: ['anna_b'] });
  await app.post('settings', { player: 'Anna' });
  await app.post('players/remove', { name: 'Anna' });
  expect(await names('Anna')).toMatchObject({ chosen: null, usual: 'anna_b' });
  for (const page of ['home', 'games', 'practice/today?day=2025-01-01'])
    expect(await app.get(page), page).not.toHaveProperty('code');
});
