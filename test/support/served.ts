// The built app on a server, with one page open on it. A worker runs one test at a time, so the names below mean that one.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { controlsOf, openPage } from './browser.ts';
import { changedBy } from './libraries.ts';
import { newFile, newFolder, output, serve } from './program.ts';
import { startSites } from './sites.ts';

/** Or analysis would begin before it could be paused. */
const PAUSE = "REPLACE INTO settings VALUES ('paused', 'true')";

export let app;
export let page;
let faults;

export const { button, link, heading, seen, click, addFile, chooseInMenu, openActivity, chooseFilter } = controlsOf(
  () => page,
);
export const dialog = () => page.getByRole('dialog');

/** Loads an address afresh. */
export const visit = (address = '') => page.goto(app.url + address);

/** Since the last look. `expected` matches those that the test has caused itself. */
export const expectNoFaults = (expected = /^$/) =>
  expect(faults.splice(0).filter((fault) => !expected.test(fault))).toEqual([]);

/** A folder whose library holds these games, analysed. */
export async function analysedLibrary(pgn, player, data = newFolder()) {
  const flags = ['--player', player, '--effort', 'quick', '--workers', '1', '--json', '--data', data];
  await output(['patterns', newFile('games.pgn', pgn), ...flags]);
  return data;
}

/** Closes the browser's page, and opens one in a browser that has been here before. */
export async function changeDevice(device) {
  await page?.context().close();
  const localStorage = [{ name: 'secrets', value: JSON.stringify([app.token]) }];
  const storageState = { cookies: [], origins: [{ origin: new URL(app.url).origin, localStorage }] };
  ({ page, faults } = await openPage({ storageState, ...device }));
}

async function startServer(data, options) {
  const server = await serve(data, options);
  const ask = (path, init) => server.ask(`api/own/${path}`, init);
  const send = (path) => async (body) => (await ask(path, { method: 'POST', body })).json();
  const text = async (path) => (await ask(path)).text();
  const bytes = async (path) => Buffer.from(await (await ask(path)).arrayBuffer());
  return { ...server, data, bytes, text, upload: send('import'), restore: send('restore') };
}

/** Starting a server, its thread and its engine takes longer than most tests, so a worker keeps one. */
let kept;
// That is how a worker is ended, and only an exit stops what it has started.
process.once('SIGTERM', () => process.exit());

async function startKept() {
  const sites = await startSites();
  const server = await startServer(newFolder(), { env: sites.env });
  await server.post('settings', { paused: true });
  return { server: { ...server, sites }, empty: await server.bytes('backup') };
}

/** On a paused copy of the library in `data`, or an empty one. `app.sites` is the two sites, with the games in `online`. */
export async function openApp({ data, online, settings, ...device } = {}) {
  kept ??= await startKept();
  app = kept.server;
  await changeDevice(device);
  Object.assign(app.sites, { lichess: [], months: {}, others: {}, faults: [], requests: [] }, online);
  const library = data ? changedBy(readFileSync(join(data, 'library.sqlite')), PAUSE) : kept.empty;
  expect(await app.restore(library)).not.toHaveProperty('code');
  await app.post('settings', { effort: 'quick', workers: 1, ...settings });
}

/** It ends with the test. */
export async function ownServer(data = newFolder(), options = {}) {
  const server = await startServer(data, options);
  onTestFinished(() => server.stop());
  return server;
}

export async function openOwnApp({ data, ...options }) {
  app = await ownServer(data, options);
  await changeDevice();
}

/** Holds the page's requests that match, until the function that it returns is called. */
export async function hold(pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return () => {
    release();
    return page.unrouteAll({ behavior: 'wait' });
  };
}

/** For a test that needs only that a review opens, and not the engine that a review starts. */
export const holdAnalysis = () => hold(/game\/analyse/);
export const untilInReview = () => page.waitForURL(/\/games\/\w/);
