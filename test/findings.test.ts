import { beforeAll, expect, test } from 'vitest';
import { STUDENT_PGN } from './contract/games.ts';
import { startApp } from './support/app.ts';
import { printed, result } from './support/command.ts';
import { missingEngine } from './support/engine.ts';
import { searchBriefly } from './support/practice.ts';
import { newFile, newFolder } from './support/program.ts';
import { causeOf } from './support/words.ts';

searchBriefly();

const folder = newFolder();
const flags = ['--no-reasons', '--data', folder];
let report;

beforeAll(async () => {
  const weaker = STUDENT_PGN.replaceAll('[WhiteElo "1500"]', '[WhiteElo "2400"]');
  report = await result(['patterns', newFile('games.pgn', weaker), '--use-evals', ...flags]);
});

test('cautions are given once, apart from the notes', async () => {
  expect(report.cautions).toEqual([causeOf('unevenOpponents', { whose: 'Your', gap: -860 })]);
  expect(report.notes).not.toContain(report.cautions[0]);
  const args = ['patterns', '--opening', "King's Gambit", ...flags];
  const [{ cautions }, text] = [await result(args), (await printed(args)).replace(/\s+/g, ' ')];
  expect(cautions.map((caution) => text.split(caution).length - 1)).toEqual([1, 1]);
});

test("a finding's list holds all its moves and a repeat's all its games, under the same filters", async () => {
  const app = await startApp({ folder });
  const { findings, strengths, repeats } = (await app.get('patterns?last=81')).report;
  const totalOf = async ({ list }) => (await app.get(`list?last=81&id=${encodeURIComponent(list)}`)).total;
  const counts = [findings[0], strengths[0], repeats[0]];
  expect(await Promise.all(counts.map(totalOf))).toEqual([findings[0].count, strengths[0].count, 27]);
  expect([findings[0].count > findings[0].instances.length, repeats[0].times]).toEqual([true, 27]);
});

test('the study of a list holds every position of it, beyond the 64 of one Lichess study', async () => {
  // Without an engine the chapters lack their solutions, which would take a search each.
  const app = await startApp({ folder, host: missingEngine });
  const list = 'finding/color/white/white/blunder';
  const asked = `last=24&${new URLSearchParams({ id: list, list })}`;
  const { moments, total } = await app.get(`list?${asked}&limit=200`);
  const positions = new Set(moments.map(({ move }) => move.fen));
  const chapters = String(await app.bytes(`train/study?${asked}`)).match(/^\[FEN /gm);
  expect([moments.length, positions.size > 64]).toEqual([total, true]);
  expect(chapters).toHaveLength(positions.size);
});
