import { beforeEach, describe, expect, test } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { pgnOf } from '../../../test/support/games.ts';
import { answerCard, EARLY, scoresheet } from '../../../test/support/scoresheets.ts';
import { cardsOfGames } from '../../store/cards.ts';
import { addGoals } from '../coaching/goals.ts';
import { playerViewOf } from '../views.ts';

let app;
let day;
beforeEach(async () => {
  app = await startApp();
  day = 0;
});

const gamesBy = (White, count, tags = {}) =>
  Array.from({ length: count }, () => pgnOf({ White, Black: `rival${++day}`, Date: `2024.03.${day}`, ...tags })).join(
    '',
  );
const of = (player) => `player=${encodeURIComponent(player)}`;
const goalsOf = async (player) => (await app.get(`goals?${of(player)}`)).goals.map(({ id }) => id);
const addGoal = (player, id) => app.post(`goals/add?${of(player)}`, { ids: [id] });
const roster = async () => (await app.get('players')).players;

describe.each([
  ['on the roster', 'Ben'],
  ['known from games alone', 'ben_c'],
])('Anna and a player %s are joined', (_, ben) => {
  let before;
  beforeEach(async () => {
    await app.upload(gamesBy('anna_b', 5, { Site: 'lichess.org' }) + gamesBy('ben_c', 2, { Site: 'Chess.com' }));
    await app.post('players/add', { name: 'Anna', lichess: ['anna_b'] });
    if (ben === 'Ben') await app.post('players/add', { name: 'Ben', chesscom: ['ben_c'] });
    for (const [player, id] of [
      ['Anna', 'time'],
      [ben, 'kingSafety'],
      ['Anna', 'hanging'],
      [ben, 'hanging'],
    ])
      await addGoal(player, id);
    before = await roster();
    await app.post('players/join', { name: 'Anna', other: ben });
  });
  const bothGoals = async () => [await goalsOf('Anna'), await goalsOf(ben)];
  const split = () => app.post('players/split', { name: ben });

  test.each([
    ['split', ben],
    ['split', 'ben_c (Chess.com)'],
    ['split', 'anna_b (Lichess)'],
    ['remove', ben],
    ['remove', 'ben_c'],
  ])('%s %s gives each what was theirs', async (verb, name) => {
    expect(await roster()).toMatchObject([{ ownNames: ['Anna', 'anna_b'], parts: [{ of: null }, { of: ben }] }]);
    expect(await app.post(`players/${verb}`, { name })).toEqual({});
    expect(await roster()).toEqual(before);
    expect(await bothGoals()).toEqual([
      ['time', 'hanging'],
      ['kingSafety', 'hanging'],
    ]);
  });

  test('a goal that is set for one of them stays with that one', async () => {
    await addGoal(ben, 'tactics');
    await split();
    expect(await bothGoals()).toEqual([
      ['time', 'hanging'],
      ['kingSafety', 'hanging', 'tactics'],
    ]);
  });

  test.each([
    ['Anna', [['time'], ['kingSafety', 'hanging']]],
    [ben, [['time', 'hanging'], ['kingSafety']]],
  ])('a shared goal that %s gives up is the other’s again after a split', async (player, expected) => {
    await app.post(`goals/remove?${of(player)}`, { ids: ['hanging'] });
    expect(await goalsOf('Anna')).toEqual(['time', 'kingSafety']);
    await split();
    expect(await bothGoals()).toEqual(expected);
  });

  test('the joined one is removed with their games alone', async () => {
    await app.post('players/remove', { name: ben, games: true });
    expect(await roster()).toMatchObject([{ name: 'Anna', games: 5, joined: [] }]);
    expect((await app.get('games?everyone=true')).total).toBe(5);
  });

  test('an account that is given to one of them stays with that one', async () => {
    await app.post('players/add', { name: ben, lichess: ['ben_too'] });
    await split();
    const users = (await roster()).map(({ accounts }) => accounts.map(({ user }) => user));
    expect(users).toEqual([['anna_b'], expect.arrayContaining(['ben_too'])]);
  });
});

test('joined players who have one position each keep their own card and answers', async () => {
  const sheets = [{}, { White: 'Kern, Bo', Black: 'Roth, Ada' }];
  const ids = [];
  for (const tags of sheets) ids.push((await app.upload(scoresheet('whole', tags))).gameId);
  for (const id of ids) await answerCard(app, id, EARLY);
  await app.post('players/join', { name: 'Alder, Mira', other: 'Kern, Bo' });
  await answerCard(app, ids[1], EARLY);
  const { library } = await app.service.workspace('own');
  expect(cardsOfGames(library).map(({ owner, error, schedule }) => [owner, error.gameId, schedule.reps])).toEqual([
    ['alder, mira', ids[0], 1],
    ['kern, bo', ids[1], 2],
  ]);
});

test('a card goes with its game to a fuller name, though the short one has other games', async () => {
  const { gameId } = await app.upload(scoresheet('whole', { White: 'Alder,M' }));
  await app.upload(gamesBy('Alder,M', 1));
  await answerCard(app, gameId, EARLY);
  await app.upload(scoresheet('whole'));
  const { library } = await app.service.workspace('own');
  expect(cardsOfGames(library)).toMatchObject([{ owner: 'alder, mira', error: { gameId }, schedule: { reps: 1 } }]);
});

test.each([true, false])(
  'a goal follows a name that a fuller copy spells out (on the roster: %s)',
  async (isListed) => {
    await app.upload(scoresheet('start', { White: 'Alder,M' }));
    if (isListed) await app.post('players/add', { name: 'Alder,M' });
    await addGoal('Alder,M', 'time');
    await app.upload(scoresheet('whole'));
    expect(await goalsOf('Alder, Mira')).toEqual(['time']);
    expect((await app.get(`games?${of(isListed ? 'Alder,M' : 'Alder, Mira')}`)).total).toBe(1);
  },
);

test('it does so while they are joined to somebody, too', async () => {
  await app.upload(scoresheet('start', { White: 'Alder,M' }) + gamesBy('anna_b', 2));
  await addGoal('Alder,M', 'time');
  await app.post('players/join', { name: 'anna_b', other: 'Alder,M' });
  await app.upload(scoresheet('whole'));
  await app.post('players/split', { name: 'Alder, Mira' });
  expect([await goalsOf('Alder, Mira'), await goalsOf('anna_b')]).toEqual([['time'], []]);
});

test('a goal stays with a player when a namesake turns up, and when they leave', async () => {
  await app.upload(gamesBy('Li, Wei', 2, { WhiteFideId: '8600001' }));
  await addGoal('Li, Wei', 'time');
  const { gameId } = await app.upload(gamesBy('Li, Wei', 1, { WhiteFideId: '8600002' }));
  expect([await goalsOf('Li, Wei (FIDE 8600001)'), await goalsOf('Li, Wei (FIDE 8600002)')]).toEqual([['time'], []]);
  await addGoal('Li, Wei (FIDE 8600001)', 'hanging');
  await app.post('games/delete', { ids: [gameId] });
  expect(await goalsOf('Li, Wei')).toEqual(['time', 'hanging']);
});

test('of a goal that both have, the kept player’s own counts', async () => {
  await app.upload(gamesBy('anna_b', 2) + gamesBy('ben_c', 2));
  const workspace = await app.service.workspace('own');
  for (const [player, setOn] of [
    ['ben_c', '2024-01-01'],
    ['anna_b', '2024-02-02'],
  ])
    await addGoals(workspace, await playerViewOf(workspace, { player }), ['time'], setOn);
  await app.post('players/join', { name: 'anna_b', other: 'ben_c' });
  expect((await app.get(`goals?${of('anna_b')}`)).goals).toMatchObject([{ setOn: '2024-02-02' }]);
});

test('a listed player whose games are read again rightly gets the right name, and keeps their goals', async () => {
  const [garbled, right] = ['Èâàíîâ, Ï¸òð', 'Иванов, Пётр'];
  const games = gamesBy(garbled, 3);
  await app.upload(games);
  await app.post('players/add', { name: garbled });
  await addGoal(garbled, 'time');
  await app.upload(games.replaceAll(garbled, right));
  expect(await roster()).toMatchObject([{ name: right, names: [right], games: 3, goals: [{ id: 'time' }] }]);
});

describe.each([{ aliases: ['ben_c'] }, { chesscom: ['ben_c'] }])('giving Anna %j', (names) => {
  beforeEach(async () => {
    await app.upload(gamesBy('Anna', 5) + gamesBy('ben_c', 2, { Site: 'Chess.com' }));
  });
  const give = (name, askFirst) => app.post('players/add', { name, ...names, askFirst });

  test('is a join if he has a goal: it is asked about, and can be undone', async () => {
    await addGoal('ben_c', 'time');
    expect(await roster()).toMatchObject([{ name: 'Anna' }, { name: 'ben_c', onRoster: false }]);
    expect(await give('Anna', true)).toMatchObject({ code: 'wouldJoin' });
    await give('Anna', false);
    expect(await roster()).toMatchObject([{ name: 'Anna', games: 7, joined: ['ben_c'] }]);
    await app.post('players/split', { name: 'ben_c' });
    expect(await roster()).toMatchObject([
      { name: 'Anna', games: 5, goals: [] },
      { name: 'ben_c', games: 2, goals: [{ id: 'time' }] },
    ]);
  });

  test('asks nothing if he is only a name in games, which he has again after a split', async () => {
    await give('Anna', true);
    expect(await roster()).toMatchObject([{ name: 'Anna', games: 7, joined: [] }]);
    await app.post('players/split', { name: 'ben_c (Chess.com)' });
    expect(await roster()).toMatchObject([
      { name: 'Anna', games: 5 },
      { name: 'ben_c', games: 2 },
    ]);
  });

  test('is not like giving him a new name, which keeps his goal and asks nothing', async () => {
    await addGoal('ben_c', 'time');
    await give('Ben', true);
    expect((await roster()).at(-1)).toMatchObject({ name: 'Ben', games: 2, joined: [], goals: [{ id: 'time' }] });
  });
});

test('giving away the name of somebody who has practised is asked about', async () => {
  await answerCard(app, (await app.upload(scoresheet('whole'))).gameId, EARLY);
  const given = { name: 'Brook, Tom', aliases: ['Alder, Mira'], askFirst: true };
  expect(await app.post('players/add', given)).toMatchObject({ code: 'wouldJoin' });
});

test('an account that is split off does not take its name from a namesake', async () => {
  await app.upload(
    gamesBy('Anna', 5) + gamesBy('ben_c', 2, { Site: 'Chess.com' }) + gamesBy('ben_c', 3, { Site: 'lichess.org' }),
  );
  await app.post('players/add', { name: 'ben_c', lichess: ['ben_c'] });
  await app.post('players/add', { name: 'Anna', chesscom: ['ben_c'] });
  await addGoal('ben_c', 'time');
  await app.post('players/split', { name: 'ben_c (Chess.com)' });
  expect(await roster()).toMatchObject([
    { name: 'Anna', games: 5 },
    { name: 'ben_c', games: 3, goals: [{ id: 'time' }] },
    { name: 'ben_c (Chess.com)', games: 2, goals: [] },
  ]);
});
