import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { shortGames, textOf } from '../support/games.ts';
import { newFolder, ROOT, reach, startProcess } from '../support/program.ts';

const cwd = newFolder();
const installed = join(cwd, 'node_modules/pawnprint');
const npm = (args, where) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], { cwd: where, encoding: 'utf8' });
const run = (...args) => startProcess(join(cwd, 'node_modules/.bin/pawnprint'), [...args, '--data', 'data'], { cwd });

beforeAll(() => {
  const tarball = npm(['pack', '--silent', '--pack-destination', cwd], ROOT).trim().split('\n').at(-1);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(cwd, 'games.pgn'), textOf(shortGames(1)));
  npm(['install', `./${tarball}`, '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline', '--silent'], cwd);
});

test('it installs in under 70 MB, with its licences', () => {
  const modules = join(cwd, 'node_modules');
  const bytes = readdirSync(modules, { recursive: true }).reduce(
    (sum, path) => sum + statSync(join(modules, path)).size,
    0,
  );
  expect(bytes).toBeLessThan(70e6);
  const licences = [
    'LICENSE',
    'dist/stockfish/LICENSE.txt',
    'dist/stockfish/SOURCE.txt',
    'dist/THIRD-PARTY-LICENSES.md',
    'dist/web/THIRD-PARTY-LICENSES.md',
  ];
  expect(licences.filter((file) => !existsSync(join(installed, file)))).toEqual([]);
});

test('the command line and the web app do the main job', async () => {
  const { stdout } = await run('patterns', 'games.pgn', '--effort', 'quick', '--player', 'SamplePlayer', '--json')
    .ended;
  expect(JSON.parse(stdout)).toMatchObject({ player: 'SamplePlayer', games: 1 });
  const server = await reach(run('serve', '--port', '0', '--no-open'));
  await server.post('settings', { paused: true });
  const get = (path) => server.ask(path).then((response) => response.text());
  const script = await server.ask((await get('')).match(/assets\/[^"]+\.js/)[0]);
  expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  expect(await get('api/own/report?player=SamplePlayer')).toContain('<h1>SamplePlayer</h1>');
  expect(JSON.parse(await get('api/sample/status')).counts.games).toBe(120);
  await server.stop();
});

test('the library does, with types that check', async () => {
  const program = `import { analyseGames, findPatterns, type PatternReport, readGames } from 'pawnprint';
    const { analysed } = await analyseGames((await readGames('games.pgn')).games, { effort: 'quick', check: false });
    const report: PatternReport = findPatterns(analysed, { player: 'SamplePlayer' });
    console.log(report.games);`;
  writeFileSync(join(cwd, 'use.ts'), program);
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), 'use.ts', '--strict', '--module', 'nodenext'];
  expect(await startProcess(process.execPath, tsc, { cwd }).ended).toMatchObject({ code: 0, stdout: '' });
  expect((await startProcess(process.execPath, ['use.js'], { cwd }).ended).stdout).toBe('1\n');
});
