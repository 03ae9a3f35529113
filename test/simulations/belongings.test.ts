// Random sequences of all that can move what a user has made, against a model that knows only people and positions.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fenOf, positionAt } from '../../src/chess/position.ts';
import { cardsOfGames } from '../../src/store/cards.ts';
import { findWholeGame, loadGame } from '../../src/store/games.ts';
import { startApp } from '../support/app.ts';
import { runs } from '../support/copies.ts';
import { answerCard, EARLY, epdAt, LATE, LINES, PARTING, placesOf, scoresheet } from '../support/scoresheets.ts';

/** Each game is against somebody of its own. A record that breaks off has Kern's name short. */
const PEOPLE = [
  { name: 'Alder, Mira', games: [{ Black: 'Ash, Al' }, { Black: 'Birch, Bo', Date: '2025.02.02' }] },
  { name: 'cora_c', part: 'cora_c (Lichess)', games: [{ Black: 'cedar', Site: 'lichess.org', Date: '2025.03.03' }] },
  { name: 'Kern, Jonas', short: 'Kern,J', games: [{ Black: 'Elm, Ed', Date: '2025.04.04' }] },
];
const GAMES = PEOPLE.flatMap(({ games }, person) => games.map((tags) => ({ person, tags })));
const GOALS = ['time', 'hanging'];
const PAGES = ['home', 'games', 'goals', 'coaching', 'practice/record', 'practice/today?day=2025-05-05'];

const of = (name) => `player=${encodeURIComponent(name)}`;
const nth = (list, n) => list[n % list.length];

/** `heads` has the person to whom each is joined, and `cards` their answers by ply. */
const newModel = () => ({
  heads: PEOPLE.map(() => null),
  goals: PEOPLE.map(() => ({})),
  cards: PEOPLE.map(() => ({})),
  answers: PEOPLE.map(() => 0),
  stars: {},
  sessions: [],
});

class Player {
  model = newModel();
  saved;
  notes = 0;

  constructor(app, library) {
    Object.assign(this, { app, library });
  }

  /** Any failure fails the test. */
  async post(path, body) {
    const reply = await this.app.post(path, body);
    expect(reply, `${path} ${JSON.stringify(body)}`).not.toHaveProperty('code');
    return reply;
  }

  async look() {
    const { games } = await this.app.get('games?everyone=true');
    this.games = games.map(({ id, black }) => ({
      ...loadGame(this.library, id),
      person: GAMES.find(({ tags }) => tags.Black === black).person,
    }));
    this.present = [...PEOPLE.keys()].filter((person) => this.games.some((game) => game.person === person));
  }

  nameOf = (person) => this.games.find((game) => game.person === person).white;
  topOf = (person) => (this.model.heads[person] === null ? person : this.topOf(this.model.heads[person]));
  groupOf = (person) => [...PEOPLE.keys()].filter((other) => this.topOf(other) === this.topOf(person));
  /** A goal is true, or else names the joined person who gave up their copy of it. */
  holders = (person, id) =>
    this.groupOf(person).filter((each) => {
      const state = this.model.goals[each][id];
      return state === true || (state !== undefined && !this.groupOf(person).includes(state));
    });

  /** A card lasts while a game of its owner has its move. */
  dropCards() {
    for (const [person, cards] of this.model.cards.entries())
      for (const ply of Object.keys(cards)) {
        const hasMove = ({ moves }) => `${moves.slice(0, +ply + 1)}` === `${LINES.whole.slice(0, +ply + 1)}`;
        if (!this.games.some((game) => game.person === person && hasMove(game))) delete cards[ply];
      }
  }
}

/** Each takes three numbers, and does nothing where it has nothing to act on. */
const STEPS = {
  async import({ app, games }, a, b) {
    const [{ person, tags }, line] = [nth(GAMES, a), nth(['whole', 'whole', 'other', 'start'], b)];
    const { name, short = name } = PEOPLE[person];
    // The model has one name for a person, so the short one comes only with a first record.
    const White = line === 'start' && !games.some((game) => game.person === person) ? short : name;
    expect(await app.upload(scoresheet(line, { ...tags, White }))).toMatchObject({ skipped: [] });
  },
  async merge(player, a, b) {
    const { pairs } = await player.app.get('duplicates');
    const ids = nth(pairs, a)?.games.map(({ id }) => id);
    if (ids) await player.post('duplicates/merge', { id: nth(ids, b), other: nth(ids, b + 1) });
    return Boolean(ids);
  },
  async delete(player, a) {
    const game = nth(player.games, a);
    // Without a game nothing says that the short name was Kern's.
    const isLast = player.games.filter(({ person }) => person === game?.person).length === 1;
    if (!game || (isLast && PEOPLE[game.person].short)) return false;
    await player.post('games/delete', { ids: [game.id] });
  },
  async join(player, a, b) {
    const tops = player.present.filter((person) => player.topOf(person) === person);
    const [kept, other] = [nth(tops, a), nth(tops, a + 1 + (b % 2))];
    if (kept === other) return false;
    await player.post('players/join', { name: player.nameOf(kept), other: player.nameOf(other) });
    player.model.heads[other] = kept;
  },
  async split(player, a, b) {
    const person = nth(
      player.present.filter((each) => player.model.heads[each] !== null),
      a,
    );
    if (person === undefined) return false;
    const name = player.nameOf(person);
    await player.post(`players/${nth(['split', 'remove'], b)}`, {
      name: nth([name, PEOPLE[person].part ?? name], b >> 1),
    });
    player.model.heads[person] = null;
  },
  async goal(player, a, b) {
    const [person, id] = [nth(player.present, a), nth(GOALS, b)];
    if (person === undefined) return false;
    const holders = player.holders(person, id);
    const givesUp = holders.includes(person);
    await player.post(`goals/${givesUp ? 'remove' : 'add'}?${of(player.nameOf(person))}`, { ids: [id] });
    if (givesUp) for (const each of holders) player.model.goals[each][id] = person;
    player.model.goals[person][id] = givesUp ? undefined : true;
  },
  async star(player, a, b) {
    const game = nth(player.games, a);
    if (!game) return false;
    const ply = Math.min(nth([EARLY, PARTING, PARTING + 3, LATE], b), game.moves.length);
    const fen = fenOf(positionAt(game, ply));
    const { star } = await player.post('stars/add', { fen, at: { gameId: game.id, ply } });
    const note = `note-${++player.notes}.`;
    await player.post('stars/edit', { id: star.id, note });
    player.model.stars[star.id] = { fen, note };
  },
  async reimport({ app, games }) {
    if (games.length === 0) return false;
    expect(await app.upload(await app.bytes('export?format=pgn&everyone=true'))).toMatchObject({ imported: 0 });
  },
  async answer(player, a, b) {
    const [game, ply] = [
      nth(
        player.games.filter(({ moves }) => `${moves}` === `${LINES.whole}`),
        a,
      ),
      nth([EARLY, LATE], b),
    ];
    if (!game) return false;
    const { app, model } = player;
    model.sessions.push(await answerCard(app, game.id, ply));
    model.cards[game.person][ply] = true;
    model.answers[game.person]++;
  },
  async backup(player) {
    player.saved = { file: await player.app.bytes('backup'), model: structuredClone(player.model) };
  },
  async restore(player) {
    if (!player.saved) return false;
    expect(await player.app.send('restore', player.saved.file)).not.toHaveProperty('code');
    player.model = structuredClone(player.saved.model);
    ({ library: player.library } = await player.app.service.workspace('own'));
  },
};

async function checkStars({ app, library, model }) {
  const { stars } = await app.get('lessons');
  expect(Object.fromEntries(stars.map(({ id, fen, note }) => [id, { fen, note }]))).toEqual(model.stars);
  const exported = {};
  for (const { fen, note, source } of stars) {
    const game = findWholeGame(library, source.gameId);
    if (!game) continue;
    expect(source.gameId).toBe(game.id);
    exported[game.id] ??= (await app.bytes(`export?format=pgn&id=${game.id}`)).toString();
    const pgn = exported[game.id];
    const places = placesOf(note, pgn);
    expect(places, `${note} ${pgn}`).toHaveLength(1);
    // A record that came back after a deletion may lack the way to the position, which its note then names.
    if (source.sideLine?.length === 0) continue;
    expect(places).toEqual([fen.split(' ', 4).join(' ')]);
    const moves = [...game.moves.slice(0, source.ply), ...(source.sideLine ?? [])];
    expect(fenOf(positionAt({ fen: null, moves }, moves.length))).toBe(fen);
  }
}

function checkCards({ library, games, model }) {
  const cards = cardsOfGames(library).map(({ id, owner, error, schedule }) => {
    const game = games.find((each) => each.id === error.gameId);
    expect([owner.split('\t')[0], fenOf(positionAt(game, error.ply))]).toEqual([game.white.toLowerCase(), error.fen]);
    return `${game.person} ${id} ${schedule !== null}`;
  });
  const expected = model.cards.flatMap((own, person) =>
    Object.keys(own).map((ply) => `${person} ${epdAt('whole', +ply)} true`),
  );
  expect(cards.sort()).toEqual(expected.sort());
}

/** Pages are slow, so the players take turns. What a step has spoilt is still so a step or two later. */
async function checkPlayer(player, person) {
  const { app, games, model } = player;
  const [name, group] = [of(player.nameOf(person)), player.groupOf(person)];
  const pages = await Promise.all(PAGES.map((page) => app.get(`${page}${page.includes('?') ? '&' : '?'}${name}`)));
  expect(pages.flatMap(({ code }) => code ?? [])).toEqual([]);
  const [, listed, { goals }, , record] = pages;
  expect({ name, games: listed.total, goals: goals.map(({ id }) => id).sort(), answers: record.tried }).toEqual({
    name,
    games: games.filter((game) => group.includes(game.person)).length,
    goals: GOALS.filter((id) => player.holders(person, id).length > 0).sort(),
    answers: group.reduce((sum, each) => sum + model.answers[each], 0),
  });
}

const WEIGHTS = {
  import: 6,
  merge: 4,
  delete: 2,
  join: 2,
  split: 2,
  goal: 3,
  star: 3,
  reimport: 1,
  answer: 3,
  backup: 1,
  restore: 1,
};
const small = fc.nat(11);
const step = fc.tuple(
  fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name))),
  small,
  small,
);

/**
 * A star and two cards in a game with two scoresheets, another game with those errors, and one goal for all: chance alone
 * would seldom begin so.
 */
const OPENING = [
  ['import', 0, 0],
  ['star', 0, 3],
  ['answer', 0, 0],
  ['answer', 0, 1],
  ['import', 0, 2],
  ['import', 1, 0],
  ['import', 2, 0],
  ['import', 3, 3],
  ...PEOPLE.map((_, person) => ['goal', person, 0]),
];

test('nothing that the user made is lost or changes its owner, and no page fails', async () => {
  const taken = new Set();
  const property = fc.asyncProperty(fc.noBias(fc.array(step, { minLength: 50, maxLength: 50 })), async (steps) => {
    const app = await startApp();
    const player = new Player(app, (await app.service.workspace('own')).library);
    await player.look();
    for (const [turn, [name, a, b]] of [...OPENING, ...steps].entries()) {
      if ((await STEPS[name](player, a, b)) === false) continue;
      taken.add(name);
      (await app.service.workspace('own')).clearCaches();
      await player.look();
      player.dropCards();
      if (turn < OPENING.length - 1) continue;
      checkCards(player);
      const person = nth(player.present, turn);
      await Promise.all([person !== undefined && checkPlayer(player, person), checkStars(player)]);
    }
    // The oldest session has seen the most changes. It needs the engine, so it is asked only once.
    for (const sitting of player.model.sessions.slice(0, 1)) await player.post('practice/cards', { sitting, have: 1 });
    expect(await app.get('players')).not.toHaveProperty('code');
    app.close();
  });
  await fc.assert(property, { ...runs(3), endOnFailure: true });
  expect([...taken].sort()).toEqual(Object.keys(STEPS).sort());
});
