import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../src/api/api.ts';
import { makeProgram } from '../src/node/cli/program.ts';
import { command } from './support/command.ts';
import { shortGames, textOf } from './support/games.ts';
import { newFolder, ROOT, startProcess } from './support/program.ts';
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
  process.chdir(cwd);
  onTestFinished(() => process.chdir(ROOT));
  for (const line of commands) expect(await command(line.split(' '), env), line).toMatchObject({ code: 0 });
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

const codeIn = (file) => [...read(file).matchAll(/`([^`\n]+)`/g)].map((match) => match[1]);

test('the command-line page has a row for every command, and names exactly the flags that there are', () => {
  const withInner = (command) => [command, ...command.commands.flatMap(withInner)];
  const [program, ...commands] = withInner(makeProgram());
  const firstCells = read('docs/reference/command-line.md').match(/^\|[^|]*(?:\\\|[^|]*)*/gm);
  const documented = firstCells.map((cell) => cell.match(/(?<![\w-])[a-z]+/g)?.join(' ') ?? '');
  const pathOf = (command) =>
    command.parent === program ? command.name() : `${pathOf(command.parent)} ${command.name()}`;
  expect(commands.map(pathOf).filter((path) => !documented.some((row) => `${row} `.startsWith(`${path} `)))).toEqual(
    [],
  );
  const flags = [program, ...commands].flatMap((command) => command.options.map((option) => option.long));
  const named = codeIn('docs/reference/command-line.md').flatMap(
    (code) => code.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [],
  );
  expect(new Set(named)).toEqual(new Set([...flags, '--help']));
});

test('every route that the routes page promises is served', () => {
  const { routes } = createApi();
  const served = routes.flatMap(({ method, path }) =>
    method !== 'ALL' && path.startsWith('/api/own/') ? `${method} ${path.slice(9)}` : [],
  );
  const listed = read('docs/reference/routes.md')
    .split(/^## /m)
    .filter((section) => /^(?:GET|POST)\n/.test(section))
    .flatMap((section) =>
      [...section.matchAll(/^\| `([\w/]+)`/gm)].map(([, path]) => `${section.split('\n')[0]} ${path}`),
    );
  expect(new Set(listed).size).toBe(14);
  expect(listed.filter((route) => !served.includes(route))).toEqual([]);
});

test('the architecture page names exactly the folders that there are', () => {
  const folders = readdirSync(join(ROOT, 'src')).flatMap((name) => (name.includes('.') ? [] : `src/${name}`));
  expect(new Set(codeIn('docs/architecture.md').filter((code) => /^src\/\w+$/.test(code)))).toEqual(new Set(folders));
});

const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

test('every source file that the docs name exists', () => {
  const files = PAGES.flatMap(codeIn).filter((code) => /^(?:src|test|bench|web)\/[\w./-]+$/.test(code));
  expect(files.length).toBeGreaterThan(10);
  expect(files.filter((file) => !existsSync(join(ROOT, file)))).toEqual([]);
});

const proseOf = (file) => read(file).replace(/^```[\s\S]*?^```/gm, '');

/** As GitHub makes them from the headings. */
const anchorsIn = (file) =>
  [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path === '' ? page : join(dirname(page), path);
  return existsSync(join(ROOT, target)) && (anchor === undefined || anchorsIn(target).includes(anchor));
}

test.each(['README.md', 'CHANGELOG.md', ...PAGES])('every relative link in %s resolves', (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});
