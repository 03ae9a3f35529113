import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProgram } from '../src/cli/program.ts';
import { shortGames, textOf } from './support/games.ts';
import { newFolder, pawnprint, ROOT, startProcess } from './support/program.ts';
import { lichessGame, startSites } from './support/sites.ts';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const blocks = (file, language) =>
  [...read(file).matchAll(new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``, 'g'))].map((match) => match[1]);

function folderWithGames() {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'games.pgn'), textOf(shortGames(4)));
  writeFileSync(join(cwd, 'game.pgn'), textOf(shortGames(1)));
  return cwd;
}

test("the README's commands run", async () => {
  const site = await startSites({ user: 'NAME', lichess: [lichessGame(1)] });
  const [cwd, env] = [folderWithGames(), { ...site.env, PAWNPRINT_DATA: newFolder() }];
  const commands = [
    ...blocks('README.md', 'sh')
      .join('')
      .matchAll(/^npm start -- ([^#\n]+)/gm),
  ].map((match) => match[1].trim());
  expect(commands.length).toBeGreaterThan(3);
  for (const command of commands)
    expect(await pawnprint(command.split(' '), { cwd, env }), command).toMatchObject({ code: 0 });
  site.close();
});

test("the library's example runs", async () => {
  const cwd = folderWithGames();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/pawnprint'), 'junction');
  writeFileSync(join(cwd, 'example.mjs'), blocks('README.md', 'js')[0]);
  const { code, stdout } = await startProcess(process.execPath, ['example.mjs'], { cwd }).ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/white: [\d.]+[\s\S]*Too few games/);
});

test('the command-line page names every command and flag', () => {
  const namesIn = (command) => [
    command.name(),
    ...command.options.map((option) => option.long),
    ...command.commands.flatMap(namesIn),
  ];
  const page = read('docs/command-line.md');
  expect(namesIn(makeProgram()).filter((name) => !page.includes(name))).toEqual([]);
});

test('the architecture page names every folder', () => {
  const folders = readdirSync(join(ROOT, 'src')).filter((name) => !name.includes('.'));
  expect(folders.filter((name) => !read('docs/architecture.md').includes(`\`src/${name}\``))).toEqual([]);
});
