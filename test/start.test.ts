import { readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../scripts/ready.js';
import { shortGames, textOf } from './support/games.ts';
import { newFile, newFolder, ROOT, startProcess } from './support/program.ts';

test('npm start does nothing if npm has taken its flags, as it does in PowerShell', async () => {
  const [usual, meant] = [newFolder(), newFolder()];
  const args = ['import', newFile('games.pgn', textOf(shortGames(1))), `--data=${meant}`, '--use-evals'];
  const env = { PAWNPRINT_DATA: usual, NODE_EXTRA_CA_CERTS: undefined };
  const run = (...dashes) => startProcess('npm', ['start', ...dashes, ...args], { cwd: ROOT, env }).ended;
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('--data, --use-evals') });
  expect([readdirSync(usual), readdirSync(meant)]).toEqual([[], []]);
  expect(await run('--')).toMatchObject({ code: 0 });
  expect(readdirSync(meant)).toContain('library.sqlite');
});

test("hidden files are no part of the source, which the site's visitors can download", () => {
  const folder = newFolder();
  for (const name of ['.env', 'main.ts']) writeFileSync(join(folder, name), '');
  expect(filesIn([relative(ROOT, folder)])).toEqual([relative(ROOT, join(folder, 'main.ts'))]);
});
