// From opening Today to its first board, in Chromium, for a small library and a large one.
import { parseArgs } from 'node:util';
import { findAnalysed, keepAnalysis } from '../src/app/analysis/analyses.ts';
import { addGoals } from '../src/app/coaching/goals.ts';
import { storeGame } from '../src/app/intake/import.ts';
import { resolvePlayer } from '../src/app/players/players.ts';
import { at } from '../src/at.ts';
import { EVERY_GAME } from '../src/choices/view.ts';
import { loadGame } from '../src/store/games.ts';
import { gameIds } from '../src/store/listing.ts';
import { saveSettings } from '../src/store/settings.ts';
import { launchChromium } from '../test/support/browser.ts';
import { serve } from '../test/support/program.ts';
import { sessionIn } from '../test/support/session.ts';
import { median, scratchPath } from './measure.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sizes: { type: 'string', default: '100,5000' } },
});
const [source] = positionals;
if (!source) throw new Error('Name the folder of an analysed library. Its games are copied under new dates.');
const ROUNDS = 5;
const GAME_GAP_MS = 6 * 60 * 60 * 1000;

const { library: original } = await sessionIn(source);
const games = gameIds(original, EVERY_GAME).flatMap((id) => findAnalysed(original, id) ?? []);
const dayAndTime = (index: number) => new Date(Date.UTC(2020, 0) + index * GAME_GAP_MS).toISOString().split(/T|\.\d+Z/);

/** With three goals, set before the last tenth of its games. */
async function libraryOf(size: number): Promise<string> {
  const session = await sessionIn(scratchPath(String(size)));
  const { library } = session;
  await library.write(() => {
    for (let index = 0; index < size; index++) {
      const { game, analysis } = at(games, index % games.length);
      const [UTCDate = '', UTCTime = ''] = dayAndTime(index);
      const address = `https://lichess.org/${String(index).padStart(8, '0')}`;
      const tags = { ...game.tags, Site: address, Link: address, UTCDate, UTCTime };
      storeGame(library, { ...game, tags }, { onGame: (id) => keepAnalysis(library, loadGame(library, id), analysis) });
    }
    saveSettings(library, { effort: 'quick' });
  });
  const view = { player: resolvePlayer(session, undefined), filter: {}, scale: 'centipawn' } as const;
  await addGoals(session, view, [], at(dayAndTime(0.9 * size), 0));
  library.close();
  return session.folder;
}

const browser = await launchChromium();

/** In a window that has nothing cached. */
async function millisecondsTo(url: string, selector: string): Promise<number> {
  const page = await browser.newPage();
  const start = performance.now();
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator(selector).first().waitFor();
  const taken = performance.now() - start;
  await page.close();
  return Math.round(taken);
}

const rows: Record<string, object> = {};
for (const size of values.sizes.split(',').map(Number)) {
  const data = await libraryOf(size);
  const times = { first: [] as number[], again: [] as number[], settings: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    const server = await serve(data);
    times.first.push(await millisecondsTo(server.linkTo(), '.today cg-board'));
    times.again.push(await millisecondsTo(server.linkTo(), '.today cg-board'));
    times.settings.push(await millisecondsTo(server.linkTo('settings'), 'h2'));
    if ((await server.get('status')).counts.analysed !== size) throw new Error('Some copies were taken for one game');
    await server.stop();
  }
  rows[`${size} games`] = {
    'server just started, ms': median(times.first),
    'worst of those': Math.max(...times.first),
    'opened again': median(times.again),
    'settings page': median(times.settings),
    'first over settings': Number((median(times.first) / median(times.settings)).toFixed(2)),
  };
}
await browser.close();
console.table(rows);
