import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { missingEngine } from '../../../test/support/engine.ts';
import { pgnOf } from '../../../test/support/games.ts';
import { EVERYONE, newestGame, sessionWith } from '../../../test/support/session.ts';
import { loadAnalysis } from '../../store/analyses.ts';
import { query } from '../../store/library.ts';
import { exportGames } from '../library/export.ts';
import { subjectIn } from '../players/players.ts';
import { addReasons, withReasons } from './reasons.ts';

const SCORED =
  '1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Qh5 {[%eval -0.1]} Nc6 {[%eval -0.1]} 3. Qxf7+ {[%eval -7]} 0-1';

const scoredSession = (opponents = ['B']) =>
  sessionWith(opponents.map((Black) => pgnOf({ White: 'A', Black }, SCORED)).join(''), { useEvals: true });
const stored = ({ library }) => loadAnalysis(library, newestGame(library));
const exported = async (session, options, view = EVERYONE) =>
  JSON.parse(await text(exportGames(session, view, 'json', options))).games;

test('reasons are added to a stored analysis once, and its scores stay as they were', async () => {
  const session = await scoredSession();
  const before = stored(session);
  await addReasons(session, EVERYONE, { workers: 1 });
  expect(stored(session)).toEqual({ ...before, probes: [expect.objectContaining({ ply: 4 })] });
  expect((await exported(session))[0].moves[4].cause).toBe('losingCapture');
  await addReasons({ ...session, host: { ...session.host, ...missingEngine } }, EVERYONE, {});
  expect(session.told).toEqual([]);
});

test('reading gives the same reasons, and stores nothing', async () => {
  const session = await scoredSession();
  const { revision } = session.library;
  const read = await withReasons(session, (reasons) => exported(session, { reasons }));
  expect([stored(session).probes, session.library.revision]).toEqual([undefined, revision]);
  await addReasons(session, EVERYONE, { workers: 1 });
  expect(read).toEqual(await exported(session));
});

test('without an engine the games are still told, with one note', async () => {
  const session = await scoredSession(['B', 'C']);
  const games = await withReasons({ ...session, host: { ...session.host, ...missingEngine } }, (reasons) =>
    exported(session, { reasons }),
  );
  expect(games.map(({ moves }) => [moves[4].label, moves[4].cause])).toEqual(Array(2).fill(['blunder', null]));
  await addReasons({ ...session, host: { ...session.host, ...missingEngine } }, EVERYONE, {});
  expect(session.told.map(({ code }) => code)).toEqual(['reasonsLacking', 'reasonsLacking']);
  expect(stored(session).probes).toBeUndefined();
});

test('damaged probes cost no scores, and are made again when the game is read', async () => {
  const session = await scoredSession();
  await session.library.write(() =>
    session.library.run(query.updateTable('analyses').set({ probes: Uint8Array.of(1, 2) })),
  );
  const [game] = await withReasons(session, (reasons) => exported(session, { reasons }));
  expect(game.moves[4]).toMatchObject({ label: 'blunder', cause: 'losingCapture' });
});

test("the library's usual player is spoken to, and anybody else is spoken of", async () => {
  const session = await scoredSession(['B', 'C']);
  const storyFor = async (player) => {
    const view = { ...EVERYONE, player };
    return (await exported(session, { subject: subjectIn(session, view) }, view))[0].story;
  };
  expect(await storyFor(null)).toMatchObject({ side: 'white', isReader: true });
  expect(await storyFor({ name: 'B', keys: ['b'] })).toMatchObject({ side: 'black', isReader: false });
});
