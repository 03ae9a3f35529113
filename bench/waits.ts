// What people wait for, on each host. `--release COMMIT` sets an earlier version beside this one.

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { newFolder, ROOT } from '../test/support/program.ts';
import { startSites } from '../test/support/sites.ts';
import { sum } from './agreement.ts';
import { lichessGamesIn } from './data.ts';
import { kept } from './kept.ts';
import { median, scratchPath } from './measure.ts';
import { Device, HOSTS, type HostName, mainOf, type Visit } from './waits/hosts.ts';
import { enlarged, studentCalled } from './waits/libraries.ts';

const { values } = parseArgs({
  options: {
    release: { type: 'string' },
    hosts: { type: 'string', default: HOSTS.join() },
    parts: { type: 'string', default: 'first,today,students' },
    games: { type: 'string', default: '500' },
    size: { type: 'string', default: '20000' },
    /** One that this checkout has analysed, to leave out the first visit. */
    library: { type: 'string' },
  },
});
const PLAYER = 'CasualPlayer';
const FIFTY_GAMES_OR_MORE = /in (?:[5-9]\d|\d{3}) games/;
const STUDENTS = 100;
const ROUNDS = 3;
const POLL_MS = 500;
/** Today's parts, as this release and the one before it name them. */
const TODAY = '.today cg-board, .home cg-board';

const history = lichessGamesIn('casualplayer')
  .filter(({ variant }) => variant === 'standard')
  .sort((a, b) => b.createdAt - a.createdAt)
  .slice(0, Number(values.games));
const lichess = await startSites({ user: PLAYER, lichess: history });

type Figures = Record<string, number | undefined>;

async function untilIdle({ get }: Visit): Promise<void> {
  // The work begins again within two seconds if games came while it was ending.
  for (let calm = 0; calm < 2; await sleep(POLL_MS)) {
    const { counts, analysis, isReceiving } = await get('status');
    calm = analysis.state === 'idle' && !isReceiving && counts.analysed === counts.games ? calm + 1 : 0;
  }
}

/** Compressed, as a host of static files sends them. */
const megabytesOf = (checkout: string, files: string[]): number =>
  sum(files.map((file) => gzipSync(readFileSync(join(checkout, 'site', file))).length)) / 1e6;

/** From typing a name. The reader goes on from the first story to Today, and stays there. */
async function firstVisit(visit: Visit, { host, checkout }: Device): Promise<Figures> {
  const { page, post, seconds, cpuSeconds } = visit;
  await page.getByLabel('User name').fill(PLAYER);
  await post('settings', { effort: 'quick' });
  const [start, cpuBefore] = [seconds(), cpuSeconds()];
  await page.getByRole('button', { name: 'Fetch games' }).click();
  await page.getByText('The story of the game').waitFor();
  const figures: Figures = { 'first story, s': seconds() - start };
  // The model is asked for the moment that a story shows.
  const files = [...visit.files].filter((file) => !file.includes('/human-'));
  await page.locator('.check-sign.checking').first().waitFor({ state: 'detached' });
  figures['that story checked, s'] = seconds() - start;
  if (host === 'site') figures['downloaded by the first story, MB'] = megabytesOf(checkout, files);
  await page
    .getByRole('link', { name: /^(Today|Home)$/ })
    .first()
    .click();
  const profile = page
    .locator('.profile-card')
    .getByText(FIFTY_GAMES_OR_MORE)
    .waitFor()
    .then(
      () => Object.assign(figures, { 'profile of 50 games, s': seconds() - start }),
      // The release before this one has none.
      () => {},
    );
  if (host === 'slow-site') {
    if (checkout === ROOT) await profile;
    return figures;
  }
  await untilIdle(visit);
  return { ...figures, 'all games, s': seconds() - start, 'all games, CPU s': cpuSeconds() - cpuBefore };
}

const run = (checkout: string, ...args: string[]) => execFileSync(process.execPath, [mainOf(checkout), ...args]);

async function deviceWith(checkout: string, host: HostName, library: string): Promise<Device> {
  const device = new Device(checkout, host);
  if (host === 'node') {
    cpSync(library, device.data, { recursive: true });
    return device;
  }
  const backup = scratchPath(`${basename(newFolder())}.sqlite`);
  run(checkout, 'backup', backup, '--data', library);
  const restore = async ({ page }: Visit) => {
    await page.locator('input[type=file]').setInputFiles(backup);
    await page.getByText(/^Restored/).waitFor();
  };
  await device.visit('settings', restore, false);
  return device;
}

/** The first time, and the median of the times after it. */
async function opening(device: Device, path: string, selector: string): Promise<number[]> {
  const times: number[] = [];
  while (times.length <= ROUNDS)
    await device.visit(path, async ({ page, seconds }) => {
      await page.locator(selector).first().waitFor();
      times.push(seconds());
    });
  return [...times.slice(0, 1), median(times.slice(1))];
}

async function today(checkout: string, host: HostName, library: string): Promise<Figures> {
  const [, empty] = await opening(new Device(checkout, host), '', 'input[name=user]');
  const device = await deviceWith(checkout, host, enlarged(library, Number(values.size)));
  const [first, again] = await opening(device, '', TODAY);
  return { 'empty page, s': empty, 'Today for the first time, s': first, 'Today on a return visit, s': again };
}

/** The change is that one student's newest game is deleted. */
async function students(checkout: string, host: HostName, library: string): Promise<Figures> {
  const device = await deviceWith(checkout, host, enlarged(library, Number(values.size) / 2, STUDENTS));
  const enrol = async ({ post }: Visit) => {
    await post('settings', { paused: true });
    for (let number = 0; number < STUDENTS; number++) await post('players/add', { name: studentCalled(number) });
  };
  await device.visit('labels', enrol, false);
  const figures = await device.visit('labels', async ({ get, post, seconds, cpuSeconds }) => {
    async function overview(name: string): Promise<Figures> {
      const [start, cpuBefore] = [seconds(), cpuSeconds()];
      const { players } = await get('players');
      if (players.length <= STUDENTS) throw new Error('Some students are missing');
      return { [`${name}, s`]: seconds() - start, [`${name}, CPU s`]: cpuSeconds() - cpuBefore };
    }
    await get('names');
    const first = await overview('students for the first time');
    const [{ id }] = (await get(`games?limit=1&player=${studentCalled(1)}`)).games;
    if ((await post('games/delete', { ids: [id] })).deleted !== 1) throw new Error('The game was not deleted');
    return { ...first, ...(await overview('students after one change')) };
  });
  return device.visit('players', async ({ page, seconds }) => {
    await page.getByRole('heading', { name: studentCalled(1), exact: true }).waitFor();
    return { ...figures, 'students on a return visit, s': seconds() };
  });
}

const built = (commit: string): Promise<string> =>
  kept(commit, (cwd) => {
    execFileSync('git', ['clone', '--quiet', ROOT, cwd]);
    execFileSync('git', ['checkout', '--quiet', commit], { cwd });
    execFileSync('npm', ['run', '--silent', 'build:site'], { cwd });
  });

const parts = values.parts.split(',');
const checkouts = [ROOT, ...(values.release ? [await built(values.release)] : [])];
/** What Node's first visit leaves. */
const libraries = new Map(values.library ? [[ROOT, values.library]] : []);

for (const host of HOSTS.filter((each) => values.hosts.split(',').includes(each))) {
  const table: Record<string, Record<string, number>> = {};
  for (const checkout of checkouts) {
    const figures: Figures = {};
    if (parts.includes('first')) {
      const device = new Device(checkout, host, lichess.url);
      Object.assign(figures, await device.visit('', (visit) => firstVisit(visit, device)));
      if (host === 'node') libraries.set(checkout, device.data);
    }
    for (const part of [today, students].filter(({ name }) => parts.includes(name))) {
      const library = libraries.get(checkout);
      if (!library) throw new Error('The large libraries need the first visit on Node, or --library.');
      Object.assign(figures, await part(checkout, host, library));
    }
    for (const [name, value] of Object.entries(figures))
      table[name] = { ...table[name], [checkout === ROOT ? 'now' : basename(checkout)]: Number(value?.toFixed(2)) };
  }
  console.log(host);
  console.table(table);
}
lichess.close();
