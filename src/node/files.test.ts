import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pgnOf } from '../../test/support/games.ts';
import { newFolder } from '../../test/support/program.ts';
import { readGames } from '../index.ts';
import { inputsAt } from './files.ts';

function folderOf(...names) {
  const folder = join(newFolder(), 'games (2)');
  mkdirSync(join(folder, 'old'), { recursive: true });
  for (const name of names) writeFileSync(join(folder, name), pgnOf({ White: name }));
  return folder;
}

const whitesAt = async (path) => (await readGames(path)).games.map(({ white }) => white);

test('a pattern is expanded, in order', async () => {
  const folder = folderOf('b.pgn', 'a.pgn', 'c.txt', 'old/d.pgn');
  expect(inputsAt([join(folder, '*.pgn')]).map(({ name }) => name)).toEqual([
    join(folder, 'a.pgn'),
    join(folder, 'b.pgn'),
  ]);
  expect(await whitesAt(join(relative('.', folder), '?.txt'))).toEqual(['c.txt']);
  expect(await whitesAt(join(folder, '**', '*.pgn'))).toEqual(['a.pgn', 'b.pgn', 'old/d.pgn']);
  expect(await whitesAt(join(folder, 'o*'))).toEqual(['old/d.pgn']);
});

test('a file whose name looks like a pattern is just read', async () => {
  expect(await whitesAt(join(folderOf('a.pgn', '[ab].pgn'), '[ab].pgn'))).toEqual(['[ab].pgn']);
});

test.each([
  ['*.pgn', 'noFileMatches'],
  ['lost [1].pgn', 'noSuchFile'],
])('nothing at %s', (name, code) =>
  expect(readGames(join(folderOf(), name))).rejects.toMatchObject({ kind: 'notFound', notice: { code } }),
);

test('a zip is read where it lies', async () => {
  const path = join(folderOf(), 'games.zip');
  writeFileSync(path, zipSync({ 'a.pgn': Buffer.from(pgnOf({ White: 'A' })) }));
  expect(await whitesAt(path)).toEqual(['A']);
});
