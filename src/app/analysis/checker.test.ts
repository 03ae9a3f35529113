import { expect, onTestFinished, test, vi } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { missingEngine, sharedEngine } from '../../../test/support/engine.ts';
import { hostIn } from '../../../test/support/session.ts';
import { loadAnalysis, loadChecks, loadDigest } from '../../store/analyses.ts';
import { loadGame } from '../../store/games.ts';
import { query } from '../../store/library.ts';
import { absorb } from '../intake/filing.ts';
import { HumanModel } from './human-model.ts';
import { checkedGame } from './review.ts';

const MOVES = '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6';
const pgnOf = (moves, tags = '') => `[White "Ann"]\n[Black "Bob"]\n[Date "2024.01.01"]\n${tags}\n${moves}`;
const BLUNDER = 5;

async function withGame(options) {
  const app = await startApp(options);
  await app.upload(pgnOf(`${MOVES} 4. Qxf7# 1-0`));
  const [{ id }] = (await app.get('games')).games;
  await app.post('game/analyse', { id, effort: 'quick' });
  const workspace = await app.service.workspace('own');
  const { library } = workspace;
  return {
    ...app,
    id,
    workspace,
    library,
    stored: () => loadChecks(library, loadGame(library, id)).map(({ ply }) => ply),
    isChecked: async () => (await app.get(`game?id=${id}`)).review.moves[BLUNDER].explanation.isChecked,
  };
}

/** An engine that counts the checks that it begins, each of which starts a new game. */
function counting() {
  const counts = { begun: 0 };
  const startEngine = (listener) => {
    const transport = sharedEngine.startEngine(listener);
    const send = (text) => {
      if (text.includes('ucinewgame')) counts.begun++;
      transport.send(text);
    };
    return { ...transport, send };
  };
  return { counts, host: { startEngine } };
}

test('a check is stored, and changes no label, digest or revision', async () => {
  const { id, library, get, post, stored, isChecked } = await withGame();
  const game = loadGame(library, id);
  const counted = async () => {
    const { moves, accuracy } = (await get(`game?id=${id}`)).review;
    const digest = loadDigest(library, game, loadAnalysis(library, game).evaluator);
    return [moves.map(({ label }) => label), accuracy, digest, library.revision];
  };
  const before = await counted();
  expect(await isChecked()).toBe(false);
  expect(await post('game/check', { id, ply: BLUNDER })).toMatchObject({ isChecked: true, reply: { uci: 'h5f7' } });
  expect([await isChecked(), stored(), await counted()]).toEqual([true, [BLUNDER], before]);
  expect(await post('game/check', { id, ply: 7 })).toMatchObject({ code: 'illegalLine' });
});

test('it outlasts a deeper analysis and a backup, and goes with its game', async () => {
  const { id, library, workspace, post, send, bytes, stored } = await withGame();
  await checkedGame(workspace, id, [BLUNDER]);
  await post('game/analyse', { id, effort: 'standard' });
  const backup = await bytes('backup');
  await post('games/delete', { ids: [id] });
  expect(library.all(query.selectFrom('checks').selectAll())).toEqual([]);
  await send('restore', backup);
  expect([loadAnalysis(library, loadGame(library, id)).effort, stored()]).toEqual(['standard', [BLUNDER]]);
});

test('one that is damaged, or is for other moves, is as good as none', async () => {
  const { id, library, workspace, stored } = await withGame();
  await checkedGame(workspace, id, [BLUNDER]);
  const game = loadGame(library, id);
  const pliesIf = (moves) => loadChecks(library, { ...game, moves }).map(({ ply }) => ply);
  expect(pliesIf(game.moves.with(6, 'h5h3'))).toEqual([BLUNDER]);
  expect(pliesIf(game.moves.with(3, 'd7d6'))).toEqual([]);
  await library.write(() => library.run(query.updateTable('checks').set({ searches: Uint8Array.of(1, 2, 3) })));
  expect(stored()).toEqual([]);
  await checkedGame(workspace, id, [BLUNDER]);
  expect(stored()).toEqual([BLUNDER]);
});

test('two who ask at once share one search, which goes on while either wants it', async () => {
  const { counts, host } = counting();
  const { id, workspace, stored } = await withGame({ host });
  counts.begun = 0;
  const leaving = new AbortController();
  const both = [checkedGame(workspace, id, [BLUNDER], leaving.signal), checkedGame(workspace, id, [BLUNDER])];
  leaving.abort();
  await Promise.all(both);
  expect([counts.begun, stored()]).toEqual([1, [BLUNDER]]);
});

test('nothing is searched for somebody who has left', async () => {
  const { id, workspace, stored } = await withGame();
  const leaving = new AbortController();
  const asked = checkedGame(workspace, id, [BLUNDER, 2], leaving.signal);
  leaving.abort();
  expect([(await asked).analysis.checks, stored()]).toEqual([undefined, []]);
});

test('a read-only library gets checks, and does not store them', async () => {
  const { id, folder, close } = await withGame();
  close();
  const { openDatabase } = hostIn(folder);
  const readOnly = (name) => Object.assign(openDatabase(name), { isReadOnly: true });
  const app = await startApp({ folder, isPaused: false, host: { openDatabase: readOnly } });
  await app.post('game/check', { id, ply: BLUNDER });
  const { library } = await app.service.workspace('own');
  expect((await app.get(`game?id=${id}`)).review.moves[BLUNDER].explanation.isChecked).toBe(true);
  expect(loadChecks(library, loadGame(library, id))).toEqual([]);
});

test('one that is made without the model is shown, and is not stored', async () => {
  const model = new HumanModel({ read: () => Promise.reject(new Error('offline')), isAtHand: async () => false });
  const { id, post, stored, isChecked } = await withGame({ host: { model } });
  await post('game/check', { id, ply: BLUNDER });
  expect([await isChecked(), stored()]).toEqual([true, []]);
});

test('a failing engine is a refusal, and the review still opens', async () => {
  const { id, folder, close } = await withGame();
  close();
  const app = await startApp({ folder, host: missingEngine });
  expect(await app.post('game/check', { id, ply: BLUNDER })).toMatchObject({ code: 'engineDidNotStart' });
  expect((await app.get(`game?id=${id}`)).review.moves[BLUNDER].explanation.isChecked).toBe(false);
});

test('a try does not wait for the checks', async () => {
  const { id, workspace, service, post } = await withGame();
  const stuck = vi.spyOn(service.checkingEngines, 'run').mockReturnValue(new Promise(() => {}));
  onTestFinished(() => stuck.mockRestore());
  checkedGame(workspace, id, [BLUNDER]);
  expect(await post('game/try', { id, ply: BLUNDER, move: 'a7a6' })).toMatchObject({ isRight: false });
  expect(stuck).toHaveBeenCalledOnce();
});

test('a merged game has the checks of both copies', async () => {
  const { id, library, workspace, upload, get } = await withGame();
  await upload(pgnOf(`${MOVES} 4. Qxf7# 1-0`).replace('Ann', 'Cyd').replace('Bob', 'Dee'));
  const other = (await get('games?everyone=true')).games.find((game) => game.id !== id).id;
  await checkedGame(workspace, id, [BLUNDER]);
  const [kept, copy] = [loadGame(library, other), loadGame(library, id)];
  await library.write(() => absorb(library, kept, copy, kept, true));
  expect(loadChecks(library, loadGame(library, other)).map(({ ply }) => ply)).toEqual([BLUNDER]);
});
