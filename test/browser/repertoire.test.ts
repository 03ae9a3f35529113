import { afterEach, beforeAll, expect, test } from 'vitest';
import { downloaded, flawsOf, overflowOf, PHONE, playOnBoard, shapesOn } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { repeat } from '../support/histories.ts';
import { folderWithScores } from '../support/scored.ts';
import {
  addFile,
  app,
  button,
  click,
  dialog,
  expectNoFaults,
  heading,
  link,
  openApp,
  page,
  seen,
  visit,
} from '../support/served.ts';

/** A move with `??` gives away three pawns. */
const LINES = ['e4 e5 Nf3 Nc6 Bc4 Bc5', 'e4 e5 Nf3 Nc6 Bb5 a6', 'e4 c5 Qg4?? d5'];
const GAMES = repeat(3, ...LINES).map((line, index) => {
  const scored = line.split(' ').map((san, ply) => `${san} {[%eval ${line.includes('??') && ply >= 2 ? -3 : 0.2}]}`);
  return pgnOf({ White: 'Student', Black: `Other${index}`, Date: `2024.03.${10 + index}` }, `${scored.join(' ')} 1-0`);
});

beforeAll(async () => openApp({ data: await folderWithScores(GAMES.join('')), ...PHONE }));
afterEach(() => expectNoFaults());

const linesKept = async () => (await app.get('repertoire?color=white')).lines.map(({ line }) => line.join(' '));
const panel = () => page.locator('.repertoire-panel[aria-busy="false"]');

test('four taps lead from Today to a drill, in which a slip is put right and the line goes on', async () => {
  await visit();
  for (const control of [link('Openings'), link('Repertoire'), button('Make it from my games'), button('Drill it')])
    await control.tap();
  await playOnBoard(page, 'e2e4', 'white');
  await seen('1...e5');
  await playOnBoard(page, 'd2d4', 'white');
  await seen('Not d4');
  await click('Show answer');
  await expect.poll(() => shapesOn(page)).toEqual(['usual g1f3']);
  await playOnBoard(page, 'g1f3', 'white');
  await seen('2...Nc6');
  await playOnBoard(page, 'f1b5', 'white');
  await seen('You missed 2.Nf3');
  await expect.poll(async () => (await app.get('repertoire?color=white')).drill.new).toBe(0);
  await click('Finish');
  expect(await shapesOn(page.locator('.thumbnail'))).toEqual(['better g1f3']);
  expect(await flawsOf(page)).toEqual([]);
});

test('a waver is decided after a question, and a gap filled with one tap', async () => {
  await visit('openings/repertoire');
  await button(/^Add 2\./).waitFor();
  expect([await flawsOf(page), await overflowOf(page)]).toEqual([[], 0]);
  await click('Switch to 3.Bc4');
  await click('Switch', dialog());
  await seen('Switched to');
  expect(await linesKept()).toEqual(['e4 e5 Nf3 Nc6 Bc4']);
  await click(/^Add 2\./);
  await expect.poll(linesKept).toContainEqual(expect.stringMatching(/^e4 c5 (?!Qg4)/));
});

test('a review says who left, and its wrong move can be made the own one', async () => {
  await visit();
  await seen(/You left your repertoire with 2\.Qg4/);
  await link('Review the game').click();
  await click('Go to that move');
  await click('This is my move');
  await seen(/followed your repertoire as far as 2\.Qg4/);
  expect(await page.getByRole('region', { name: 'This opening move' }).textContent()).toMatch(
    /Blunder.*3\.2 pawns.*100%.*3 games/,
  );
  await visit('openings/leaks');
  await heading('No leak shows').waitFor();
});

test('past every game the board still has moves, and a move, a note and its removal are kept', async () => {
  await visit('openings?moves=e4+a5+h4+Ra6');
  await seen('An estimate');
  await page.locator('.live-lines .line button').first().waitFor();
  await playOnBoard(page, 'f1a6', 'white');
  await click('This is my move', panel());
  await click('Add a note');
  await dialog().getByLabel('Note').fill('<b>Take</b> it');
  await click('Save');
  await seen('<b>Take</b> it');
  expect(await linesKept()).toContain('e4 a5 h4 Ra6 Bxa6');
  expect([await flawsOf(page), await overflowOf(page)]).toEqual([[], 0]);
  await click('Remove 3.Bxa6');
  await click('Remove', dialog());
  await button('This is my move').waitFor();
  expect(await linesKept()).toContain('e4 a5 h4 Ra6');
});

test('a faulty file is told by its line, and a good one comes out again', async () => {
  await visit('openings/repertoire?color=black');
  await heading('No repertoire as Black yet').waitFor();
  await addFile('study.pgn', '1. e4 c5\n(1... c4) *');
  await seen('study.pgn, line 2');
  expectNoFaults(/400/);
  await addFile('study.pgn', '1. e4 c5 {Sharp} (1... c6) *');
  await seen('Added 2 moves');
  expect(await downloaded(button('Export PGN'))).toContain('1. e4 c5 { Sharp } ( 1... c6 ) *');
});
