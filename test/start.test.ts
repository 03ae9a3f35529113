import { readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../scripts/ready.js';
import { shortGames, textOf } from './support/games.ts';
import { newFile, newFolder, ROOT, startProcess } from './support/program.ts';

test('npm start does nothing if npm has taken its flags, as it does in PowerShell', async () => {
  const [usual, meant] = [newFolder(), newFolder()];
  const args = ['import', newFile('games.pgn', textOf(shortGames(1))), `--data=${meant}`, '--use-evals'];
  const run = (...dashes) =>
    startProcess('npm', ['start', ...dashes, ...args], { cwd: ROOT, env: { PAWNPRINT_DATA: usual } }).ended;
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('npm took --data, --use-evals') });
  expect([readdirSync(usual), readdirSync(meant)]).toEqual([[], []]);
  expect(await run('--')).toMatchObject({ code: 0, stdout: expect.stringContaining('Imported 1 game') });
});

test("hidden files are no part of the source, which the site's visitors can download", () => {
  const folder = newFolder();
  for (const name of ['.env', 'main.ts']) writeFileSync(join(folder, name), '');
  expect(filesIn([relative(ROOT, folder)])).toEqual([relative(ROOT, join(folder, 'main.ts'))]);
});
