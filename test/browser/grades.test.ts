import { pathToFileURL } from 'node:url';
import { csvParse } from 'd3-dsv';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { flawsOf, overflowOf } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { dayNumber } from '../support/histories.ts';
import { json, newFile, output, pawnprint } from '../support/program.ts';
import { folderWithScores } from '../support/scored.ts';
import { app, button, click, expectNoFaults, hold, openApp, page, seen, visit } from '../support/served.ts';

/** Each is played 12 times as one colour. The first holds a habit of blunders. */
const LINES = [
  ['white', 'e4 e5 Bc4 Nf6 d3 c6 Bb3 d5 Qe2 Bd6 h3 O-O a3 a5'],
  ['black', 'd4 Nf6 a3 e6 h3 Be7 e3 O-O Bd3 d5 Ne2 c5'],
  ['black', 'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5'],
  ['white', 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5'],
];
const LOSSES = [0, 20, 0, 70, 0, 0, 130, 20, 0, 0, 20, 0, 0, 70, 0, 0, 250];
const GAMES = Array.from({ length: 48 }, (_, index) => {
  const [color, line] = LINES[index % LINES.length];
  let cp = 15;
  const moves = line.split(' ').map((san, ply) => {
    const isHabit = index % LINES.length === 0 && ply >= 4 && ply % 2 === 0;
    cp += (ply % 2 === 0 ? -1 : 1) * (isHabit ? 210 : LOSSES[(index * 5 + ply * 3) % LOSSES.length]);
    return `${san} {[%eval ${cp / 100}]}`;
  });
  const [White, Black] = color === 'white' ? ['Student', `Rival${index}`] : [`Rival${index}`, 'Student'];
  const Result = ['1-0', '0-1', '1/2-1/2', '0-1', '1-0', '*', '1-0'][index % 7];
  const tags = { White, Black, Result, Date: dayNumber(index), TimeControl: index % 3 ? '300' : '900' };
  return pgnOf(tags, `${moves.join(' ')} ${Result}`);
});

beforeAll(async () => openApp({ data: await folderWithScores(GAMES.join('')) }));
afterEach(() => expectNoFaults());

const whose = () => ['--data', app.data, '--player', 'Student'];

let tables;

/** The last so many games of the exports, with none of the program's own counting. */
async function exported(last) {
  const read = async (format) => csvParse(await output(['export', '--format', format, '--no-reasons', ...whose()]));
  tables ??= await Promise.all([read('csv'), read('moves-csv')]);
  const [all, moves] = tables;
  const rows = all.toSorted((a, b) => a.played_at.localeCompare(b.played_at)).slice(-last);
  const games = rows.map(({ id, white, result, opening, speed }) => {
    const color = white === 'Student' ? 'White' : 'Black';
    const points = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 }[result];
    const own = color === 'White' ? points : 1 - points;
    return { id, color, points: own, speed, opening: `${opening.split(/[:,]/)[0]} as ${color}` };
  });
  expect(moves.some(({ decided }) => decided === 'true')).toBe(true);
  return { games, moves: moves.filter(({ decided }) => decided === 'false') };
}

const bandOf = ({ number }) => (number <= 5 ? '1–5' : '6–10');
const percent = (count, moves) => `${((count / moves) * 100).toFixed(1)}%`;

function countIn({ games, moves }, labels, hasGame, band) {
  const ids = new Set(games.filter(hasGame).map(({ id }) => id));
  const inside = moves.filter((move) => ids.has(move.game) && (!band || bandOf(move) === band));
  const [own, theirs] = [true, false].map((isOwn) => {
    const made = inside.filter(({ player }) => (player === 'Student') === isOwn);
    return { made, moves: made.length, count: made.filter(({ label }) => labels.includes(label)).length };
  });
  const played = games.filter(({ id }) => (band ? own.made.some(({ game }) => game === id) : ids.has(id)));
  const [wins, draws, losses] = [1, 0.5, 0].map((points) => played.filter((game) => game.points === points).length);
  const score = `${Math.round(((wins + draws / 2) / (wins + draws + losses)) * 100)}%${wins}–${draws}–${losses}`;
  const rates = [own, theirs].map(({ count, moves }) => `${percent(count, moves)} ${count} of ${moves}`);
  return { own, theirs, cells: [played.length, score, wins, draws, losses, own.count, ...rates].map(String) };
}

const table = (name) => page.getByRole('table', { name });

/** The cells of each row, by its name. */
const rowsOf = async (name, cells = 'td:not(.is-gap)') =>
  Object.fromEntries(
    await table(name)
      .locator('tbody tr:has(.grade-name)')
      .evaluateAll(
        (rows, selector) =>
          rows.map((row) => [
            row.querySelector('.grade-name').textContent.replace(/\s/g, ' '),
            [...row.querySelectorAll(selector)].map((cell) => cell.textContent),
          ]),
        cells,
      ),
  );

/** Each link with the count that it shows. */
const links = () =>
  page.locator('a.grade-figure').evaluateAll((all) =>
    all.map((link) => ({
      href: link.getAttribute('href'),
      count: Number.parseInt((link.querySelector('small') ?? link).textContent, 10),
    })),
  );

async function open(search) {
  await visit(`insights/tables?${search}`);
  await seen('These tables only count');
}

test.each([
  ['grade=error', GAMES.length, ['inaccuracy', 'mistake', 'blunder']],
  ['grade=excellent&last=22', 22, ['excellent']],
])('with %s the numbers equal a count from the exports, and every link opens as many', async (search, last, labels) => {
  const [csv] = await Promise.all([exported(last), open(search)]);
  const namesOf = (field) => [...new Set(csv.games.map((game) => game[field]))];
  const by = (field, read) =>
    Object.fromEntries(
      namesOf(field).map((name) => [name[0].toUpperCase() + name.slice(1), read((game) => game[field] === name)]),
    );
  const cellsOf = (hasGame, band) => countIn(csv, labels, hasGame, band).cells;
  const BANDS = ['1–5', '6–10'];
  expect(namesOf('opening')).toEqual(
    expect.arrayContaining(['Indian Defense as Black', "King's Indian Defense as Black"]),
  );
  expect(await rowsOf('by opening')).toEqual(by('opening', cellsOf));
  expect(await rowsOf('by colour')).toEqual(by('color', cellsOf));
  expect(await rowsOf('by time control')).toEqual(by('speed', cellsOf));
  expect(await rowsOf('by moves')).toEqual(Object.fromEntries(BANDS.map((band) => [band, cellsOf(() => true, band)])));

  const shown = new Map();
  for (const [view, side] of [
    ['Plain rate', 'own'],
    ["Opponents' rate", 'theirs'],
  ]) {
    await click(view);
    const heatOf = (hasGame) =>
      BANDS.map((band) => countIn(csv, labels, hasGame, band)[side]).flatMap(({ count, moves }) =>
        moves > 0 ? `${count}/${moves}` : [],
      );
    await expect.poll(() => rowsOf('against move number', 'td small')).toEqual(by('opening', heatOf));
    for (const { href, count } of await links()) shown.set(href, count);
  }
  expect(shown.size).toBeGreaterThan(60);
  const totals = [...shown.keys()].map(async (href) => {
    const query = new URL(href, app.url).searchParams;
    query.set('id', query.get('list') ?? query.get('id'));
    return [href, (await app.get(`list?${query}&limit=1`)).total];
  });
  expect(await Promise.all(totals)).toEqual([...shown]);
});

async function follow(link) {
  const count = Number.parseInt(await link.evaluate((a) => (a.querySelector('small') ?? a).textContent), 10);
  await link.click();
  return count;
}

test("a click on the player's, the opponents' or a heat map's cell lists that many moves", async () => {
  await open('grade=error&last=22');
  const row = (name) => table(name).getByRole('row', { name: /^Bishop's/ });
  for (const [link, title] of [
    [row('by opening').locator('.is-own a'), "Your errors in the Bishop's Opening as White"],
    [row('by opening').locator('.is-opponents a'), "Your opponents' errors in the Bishop's Opening"],
    [row('against move number').locator('td a').first(), "Your errors on moves 1–5 in the Bishop's Opening as White"],
  ]) {
    const count = await follow(link);
    await page.getByRole('heading', { name: title }).waitFor();
    expect(await page.locator('.lead').textContent()).toMatch(new RegExp(`^${count} in all`));
    await page.goBack();
  }
});

test('a click on a count of games or of losses lists that many games', async () => {
  await open('last=22');
  for (const column of ['.is-games a', '.is-losses a']) {
    const count = await follow(
      table('by opening')
        .getByRole('row', { name: /^Indian/ })
        .locator(column),
    );
    await page.locator('a[href*="/games/"]').first().waitFor();
    expect(await page.locator('.lead').textContent()).toMatch(new RegExp(`\\b${count} games?\\b`));
    await page.goBack();
  }
});

test('the counts do not wait for the findings, which then mark their rows and cells', async () => {
  const release = await hold(/api\/own\/patterns/);
  await visit('insights/tables');
  await seen('Testing which differences');
  expect(Object.keys(await rowsOf('by opening'))).toHaveLength(4);
  await release();
  const { findings } = (await app.get('patterns')).report;
  const { summary } = findings.find(({ value, grade }) => value === "Bishop's Opening" && grade === 'blunder');
  await table('by opening')
    .getByRole('row', { name: /^Bishop's/ })
    .getByRole('button', { name: /Weakness/ })
    .click();
  expect(await page.getByRole('dialog').textContent()).toContain(summary);
  expect(
    await table('by opening')
      .getByRole('button', { name: /Weakness/ })
      .count(),
  ).toBe(1);
});

test('a grade gets its answer and its pictures at once, and each bar opens what it counts', async () => {
  await visit('insights/patterns');
  const verdicts = () => page.locator('section[aria-label^="By "] .chip').allTextContents();
  const answer = page.getByRole('region', { name: 'The answer' });
  await answer.getByRole('heading', { name: /blunders gather .*Bishop's Opening/ }).waitFor();
  expect((await verdicts())[0]).toBe('A real pattern');
  const bar = page.getByRole('list', { name: 'Openings' }).getByRole('link').first();
  const { own } = countIn(await exported(GAMES.length), ['blunder'], ({ opening }) => opening.startsWith("Bishop's"));
  expect(await bar.textContent()).toBe(`Bishop's Opening as White, 12 games ${percent(own.count, own.moves)}`);
  await bar.click();
  await seen(`${own.count} in all`);
  await page.getByRole('link', { name: 'Go back' }).click();
  await click('Best');
  await answer.getByRole('heading', { name: /played the best move on/ }).waitFor();
  expect(await verdicts()).toEqual([]);
  await page.getByRole('link', { name: /^Tables and heat map/ }).click();
  await table('Best moves by opening').waitFor();
});

test('the keyboard sorts, a reload keeps every choice, and the page suits a phone', async () => {
  await open('');
  await click('Best');
  await click('As Black');
  await button('Score', table('by opening')).press('Enter');
  await page.keyboard.press('Space');
  await page.reload();
  const sortedBy = table('Best moves by opening').locator('[aria-sort]');
  expect([await sortedBy.textContent(), await sortedBy.getAttribute('aria-sort')]).toEqual(['Score↑', 'ascending']);
  const scores = Object.values(await rowsOf('by opening', '.is-score')).map(([text]) => Number.parseInt(text, 10));
  expect(scores).toHaveLength(2);
  expect(scores[0]).toBeLessThan(scores[1]);

  await page.setViewportSize({ width: 360, height: 740 });
  await click('Blunder');
  await click('Both');
  await page.locator('.recharts-line').first().waitFor();
  expect(await flawsOf(page)).toEqual([]);
});

test('the command and the report tell the same, within 80 columns and 360 px', async () => {
  const [refusal, sheet, text, report] = await Promise.all([
    pawnprint(['grades', '--grade', 'best', '--scale', 'lichess', ...whose()]),
    json(['grades', ...whose()]),
    output(['grades', '--all', ...whose()]),
    app.text('report'),
  ]);
  expect(refusal).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('labels only inaccuracies') });
  const row = sheet.openings.find(({ name }) => name === "Bishop's Opening");
  const [rate, mark] = [percent(row.own.count, row.own.moves), row.marks[0]];
  expect(await links()).toContainEqual({
    href: `/list?${new URLSearchParams({ id: row.own.list })}`,
    count: row.own.count,
  });
  expect(text).toMatch(new RegExp(`Bishop's Opening \\[${mark}\\] +12 +\\d+% +${rate} +${row.own.count} `));
  const tables = text.slice(text.indexOf('\nColour'), text.indexOf('Opening against'));
  expect(Math.max(...tables.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);

  await page.goto(pathToFileURL(newFile('report.html', report)).href);
  const cells = await page.locator('.grades tr', { hasText: "Bishop's Opening" }).locator('td').allTextContents();
  expect(cells[6]).toBe(`${rate}${percent(row.opponents.count, row.opponents.moves)} W${mark}`);
  expect(await overflowOf(page)).toBe(0);
});
