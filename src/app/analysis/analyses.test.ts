import { text } from 'node:stream/consumers';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sharedAnalyst } from '../../../test/support/engine.ts';
import { analysisOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { EVERYONE, gamesListed, newestGame, sessionIn, sessionWith } from '../../../test/support/session.ts';
import { problem, saying } from '../../../test/support/words.ts';
import { RECIPE_VERSION } from '../../analysis/recipes.ts';
import * as digests from '../../history/digest.ts';
import { loadAnalysis } from '../../store/analyses.ts';
import { query } from '../../store/library.ts';
import { runChecks } from '../library/doctor.ts';
import { exportGames } from '../library/export.ts';
import { openSession } from '../library/open.ts';
import { analyseWaiting } from './analyse-stored.ts';
import { keepAnalysis } from './analyses.ts';

const scored = (White) => pgnOf({ White }, '1. e4 {[%eval -0.45]} *');
const change = ({ library }, statement) => library.write(() => library.run(statement));
const analyse = (session) => analyseWaiting(session, EVERYONE, { effort: 'quick', startAnalyst: sharedAnalyst });

test('a higher effort replaces a lower one, never the reverse, and another evaluator is kept beside it', async () => {
  const { library } = await sessionWith(scored('A'));
  const game = newestGame(library);
  const saved = await library.write(() =>
    [['quick'], ['deep'], ['standard'], ['quick', 'Other']].map((how) =>
      keepAnalysis(library, game, analysisOf([0, 0], ...how)),
    ),
  );
  expect(saved).toEqual([true, true, false, true]);
  expect(loadAnalysis(library, game).effort).toBe('deep');
  expect(loadAnalysis(library, game, 'Other').effort).toBe('quick');
});

test('a stored analysis knows its recipe', async () => {
  const session = await sessionWith(scored('A'));
  await analyse(session);
  expect(loadAnalysis(session.library, newestGame(session.library)).recipe).toBe(RECIPE_VERSION);
});

test('figures from older rules are derived again without the engine', async () => {
  const session = await sessionWith(scored('A'), { useEvals: true });
  await change(session, query.updateTable('digests').set({ rules_version: 0 }));
  await change(session, query.updateTable('games').set({ white_centipawn: 1 }));
  expect(gamesListed((await sessionIn(session.folder)).library)[0].accuracy.white).toBe(75);
});

test('a read-only library with older figures is brought up to date in a copy, and stays closed to changes', async () => {
  const session = await sessionWith(scored('A'), { useEvals: true });
  await change(session, query.updateTable('digests').set({ rules_version: 0 }));
  await change(session, query.updateTable('games').set({ white_centipawn: 1 }));
  const openDatabase = (name) => Object.assign(session.host.openDatabase(name), { isReadOnly: true });
  const readOnly = await openSession({ ...session.host, openDatabase }, 'own', session);
  expect([readOnly, session].map(({ library }) => gamesListed(library)[0].accuracy.white)).toEqual([75, 1]);
  await expect(change(readOnly, query.deleteFrom('games'))).rejects.toThrow(problem('libraryUnwritable'));
  readOnly.library.close();
});

async function sessionWithDamage(positions) {
  const session = await sessionWith(scored('Whole') + scored('Damaged'), { useEvals: true });
  await change(
    session,
    query.updateTable('analyses').set({ positions }).where('game', '=', newestGame(session.library).n),
  );
  return session;
}
const WAITS = [
  { white: 'Damaged', analysed: false, failure: { code: 'analysisDamaged' } },
  { white: 'Whole', analysed: true, failure: null },
];

test.each([
  ['does not unpack', new Uint8Array(30).fill(255)],
  ['is no JSON', deflateSync(strToU8('[{"score":'))],
  ['makes no sense', deflateSync(strToU8('[7, 7]'))],
])('under new rules, a game whose analysis %s waits again, with a note', async (_, positions) => {
  const old = await sessionWithDamage(positions);
  await change(old, query.updateTable('digests').set({ rules_version: 0 }));
  const session = await sessionIn(old.folder);
  expect(session.told).toEqual([{ code: 'analysesSetAside', games: 1 }]);
  expect(gamesListed(session.library)).toMatchObject(WAITS);
  expect(await analyse(session)).toEqual({ analysed: 1, failed: [], waiting: 0 });
  expect(gamesListed(session.library)[0]).toMatchObject({ analysed: true, failure: null });
});

test('a fault in new rules is not taken for damage, and costs no analysis', async () => {
  const { library, folder } = await sessionWith(scored('A'), { useEvals: true });
  await change({ library }, query.updateTable('digests').set({ rules_version: 0 }));
  const faulty = vi.spyOn(digests, 'digestOf').mockImplementationOnce(() => {
    throw new Error('Our own bug');
  });
  onTestFinished(() => faulty.mockRestore());
  await expect(sessionIn(folder)).rejects.toThrow('Our own bug');
  expect(gamesListed((await sessionIn(folder)).library)).toMatchObject([{ analysed: true, failure: null }]);
});

describe('under the same rules, a damaged analysis', () => {
  test('is named by an export, which goes on', async () => {
    const session = await sessionWithDamage(new Uint8Array(3));
    expect(gamesOf(await text(exportGames(session, EVERYONE, 'pgn')))).toHaveLength(2);
    expect(session.told).toEqual([{ code: 'analysisUnreadable', id: newestGame(session.library).id }]);
  });

  test('is set aside by the doctor', async () => {
    const { host, say, library } = await sessionWithDamage(new Uint8Array(3));
    expect((await runChecks(host, say))[1]).toMatchObject({
      ok: true,
      detail: saying('analysesSetAside', { games: 1 }),
    });
    expect(gamesListed(library)).toMatchObject(WAITS);
  });
});
