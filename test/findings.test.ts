import { afterAll, beforeAll, expect, test } from 'vitest';
import { STUDENT_PGN } from './contract/games.ts';
import { gamesOf } from './support/games.ts';
import { json, newFile, newFolder, output, serve, stopAll } from './support/program.ts';

const folder = newFolder();
const flags = ['--no-reasons', '--data', folder];
let report;
let server;

beforeAll(async () => {
  const weaker = STUDENT_PGN.replaceAll('[WhiteElo "1500"]', '[WhiteElo "2400"]');
  report = await json(['patterns', newFile('games.pgn', weaker), '--use-evals', ...flags]);
  server = await serve(folder);
});
afterAll(stopAll);

test('cautions are given once, apart from the notes', async () => {
  expect(report.cautions).toEqual([expect.stringMatching(/^Your opponents are rated 860 points lower/)]);
  expect(report.notes).not.toContain(report.cautions[0]);
  const text = (await output(['patterns', '--opening', "King's Gambit", ...flags])).replace(/\s+/g, ' ');
  expect(text.match(/points lower|keep only games in "King's Gambit/g)).toHaveLength(2);
});

test("a finding's list holds all its moves and a repeat's all its games, under the same filters", async () => {
  const { findings, strengths, repeats } = (await server.get('patterns?last=81')).report;
  const totalOf = async ({ list }) => (await server.get(`list?last=81&id=${encodeURIComponent(list)}`)).total;
  const counts = [findings[0], strengths[0], repeats[0]];
  expect(await Promise.all(counts.map(totalOf))).toEqual([findings[0].count, strengths[0].count, 27]);
  expect([findings[0].count > findings[0].instances.length, repeats[0].times]).toEqual([true, 27]);
});

test('the study of a list holds every position of it, beyond the 64 of one Lichess study', async () => {
  const list = 'finding/color/white/white/blunder';
  const asked = `last=24&${new URLSearchParams({ id: list, list })}`;
  const { moments, total } = await server.get(`list?${asked}&limit=200`);
  const positions = new Set(moments.map(({ move }) => move.fen));
  const chapters = gamesOf(await (await server.ask(`api/own/train/study?${asked}`)).text());
  expect([moments.length, positions.size > 64]).toEqual([total, true]);
  expect(chapters).toHaveLength(positions.size);
});
