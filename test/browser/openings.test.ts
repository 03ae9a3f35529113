import { INITIAL_FEN } from 'chessops/fen';
import { csvParse } from 'd3-dsv';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { fenOf, positionAt } from '../../src/chess/position.ts';
import { shortDay } from '../../web/shared/widgets/short-day.ts';
import { DESKTOP, downloaded, flawsOf, overflowOf, playOnBoard, shapesOn } from '../support/browser.ts';
import { gameOf, pgnOf } from '../support/games.ts';
import { output } from '../support/program.ts';
import { folderWithScores } from '../support/scored.ts';
import { app, button, click, expectNoFaults, hold, link, openApp, page, seen, visit } from '../support/served.ts';
import { lichessGame } from '../support/sites.ts';

/** A game for each result. A move with `??` gives away three pawns. The first two lines transpose. */
const KINDS = [
  { White: 'Student', moves: 'e4 e5 Nf3 Nc6 Bc4 Nf6 d3', results: '1-0 0-1 1/2-1/2 1-0' },
  { White: 'Student', moves: 'e4 e5 Bc4 Nc6 Nf3 Bc5 O-O', results: '0-1 1-0 *' },
  { White: 'Student', moves: 'e4 e5 Nf3 Nc6 Nxe5?? Nxe5', results: '0-1 0-1 1-0' },
  { White: 'Student', moves: 'e4 e5 Nf3 Nc6 Bc4', results: '1-0' },
  { White: 'Student', moves: 'd4 d5 c4 e6', results: '1-0 1-0' },
  { Black: 'Student', moves: 'e4 c5 Nf3 d6', results: '0-1 1-0' },
  { Black: 'Rival', moves: 'e4 e5 Nf3 f6?? Nxe5', results: '1-0 1-0 0-1' },
  { White: 'Rival', moves: 'e4 c5 c3 d5', results: '1-0 1/2-1/2' },
];
const GAMES = KINDS.flatMap(({ results, ...kind }) =>
  results.split(' ').map((Result, turn) => ({ ...kind, Result, turn })),
)
  .sort((a, b) => a.turn - b.turn)
  .map(({ moves, turn, ...tags }, index) => {
    let score = 0.2;
    const scored = moves.split(' ').map((san, ply) => {
      if (san.endsWith('??')) score = ply % 2 === 0 ? -3 : 3;
      return `${san} {[%eval ${score}]}`;
    });
    const others = { White: `Other${index}`, Black: `Other${index}`, TimeControl: index % 3 === 0 ? '900' : '300' };
    return pgnOf({ ...others, Date: `2024.03.${10 + index}`, ...tags }, `${scored.join(' ')} ${tags.Result}`);
  });

/** More games than the user has, and without scores. */
const FETCHED = Array.from({ length: 40 }, (_, day) =>
  lichessGame(day + 1, { players: { white: { user: { name: 'Stranger' } }, black: { user: { name: `foe${day}` } } } }),
);

let exported;

beforeAll(async () => {
  await openApp({ data: await folderWithScores(GAMES.join('')), online: { others: { stranger: FETCHED } } });
  const table = async (format) =>
    csvParse(await output(['export', '--format', format, '--no-reasons', '--data', app.data]));
  const [games, moves] = await Promise.all([table('csv'), table('moves-csv')]);
  exported = games.map((game) => ({ ...game, moves: moves.filter((move) => move.game === game.id) }));
});
afterEach(() => expectNoFaults());

const movesInAddress = () => new URL(page.url()).searchParams.get('moves') ?? '';
const withoutCounters = (fen) => fen.split(' ').slice(0, 4).join(' ');
const sansIn = (line) => line.replace(/\d+\.+|[?!]/g, '').trim();
const fenAfter = (line) => (line ? fenOf(positionAt(gameOf(line), Infinity)) : INITIAL_FEN);

async function shows(line) {
  await page.locator(`.tree-board .board[data-fen="${fenAfter(line)}"]`).waitFor();
  await page.locator('.tree-step[aria-busy="false"]').waitFor();
}

/** From the CSV alone: the games that had the position after a line, each with the move that was played there. */
function reaching(line, { player, color, speed = '' }) {
  return exported
    .filter((game) => game[color] === player && (!speed || game.speed === speed))
    .flatMap((game) => {
      const fens = [INITIAL_FEN, ...game.moves.map(({ fen }) => fen)].map(withoutCounters);
      const ply = fens.indexOf(withoutCounters(fenAfter(line)));
      const points = { '1-0': Number(color === 'white'), '0-1': Number(color === 'black'), '1/2-1/2': 0.5 }[
        game.result
      ];
      return ply < 0 ? [] : [{ ...game, next: game.moves[ply], points }];
    });
}

function figuresOf(games) {
  const [won, drawn, lost] = [1, 0.5, 0].map((points) => games.filter((game) => game.points === points).length);
  const score = `${Math.round((100 * (won + drawn / 2)) / (won + drawn + lost))}%`;
  const last = games
    .map((game) => game.played_at.slice(0, 10))
    .sort()
    .at(-1);
  return { won, drawn, lost, score, last: shortDay(last), bar: [won, drawn, lost].filter(Boolean).join(' ') };
}

/** Each row's cells, as they are seen. */
const rowsShown = () =>
  page
    .locator('.tree-table tbody tr')
    // biome-ignore lint/performance/useDomNodeTextContent: what is only for a narrow screen must be left out
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.replace(/\s+/g, ' ').trim())));

async function expectCountsToOpenTheirGames() {
  const links = await page.locator('a.tree-count').evaluateAll((all) => all.map((a) => [a.href, a.textContent]));
  expect(links.length).toBeGreaterThan(2);
  for (const [href, text] of links) {
    const { search } = new URL(href);
    const { total } = await app.get(`list${search.replace('?list=', '?id=')}&limit=1`);
    expect(total, `${text}: ${search}`).toBe(Number(/\d+/.exec(text)));
  }
}

test.each([
  { line: '', color: 'white' },
  { line: 'e4 e5 Nf3 Nc6', color: 'white' },
  { line: 'e4 e5 Bc4 Nc6 Nf3', color: 'white' },
  { line: 'e4 e5 Nf3 Nc6 Bc4', color: 'white', speed: 'blitz' },
  { line: 'e4', color: 'black' },
])('the numbers equal a count from the CSV, and each opens that many: %o', async ({ line, ...filters }) => {
  await visit(`openings?${new URLSearchParams({ moves: line, ...filters })}`);
  await shows(line);
  const games = reaching(line, { player: 'Student', ...filters });
  const { won, drawn, lost } = figuresOf(games);
  expect(await page.locator('.tree-total').textContent()).toBe(
    `${games.length} games: ${won} won, ${drawn} drawn, ${lost} lost`,
  );
  const expected = [...new Set(games.flatMap(({ next }) => next?.san ?? []))].map((san) => {
    const some = games.filter(({ next }) => next?.san === san);
    const { bar, score, last } = figuresOf(some);
    const label = some[0].next.label.replace('none', '');
    return [san, label, `${some.length} ${Math.round((100 * some.length) / games.length)}%`, bar, score, last];
  });
  const shown = (await rowsShown()).map(([move, label, often, bar, score, , last]) => [
    sansIn(move.split(' ')[0]),
    label.replace(/\W/g, '').toLowerCase(),
    ...[often, bar, score, last],
  ]);
  expect(shown.sort()).toEqual(expected.sort());
  await expectCountsToOpenTheirGames();
});

test('a count opens the Games page with that many', async () => {
  await visit('openings?moves=e4+e5+Bc4+Nc6+Nf3');
  const games = reaching('e4 e5 Nf3 Nc6 Bc4', { player: 'Student', color: 'white' });
  await link(`${figuresOf(games).won} won`).click();
  await page.locator('.games tbody tr').first().waitFor();
  expect(await page.locator('.lead').textContent()).toMatch(new RegExp(`^${figuresOf(games).won} games`));
});

test('a line is walked by board, table, typing, keys and Back, and survives a reload', async () => {
  await visit('openings');
  await shows('');
  await expect.poll(() => shapesOn(page.locator('.tree-board'))).toEqual(['usual d2d4', 'usual e2e4']);
  await page.getByRole('button', { name: /^1\.d4 / }).hover();
  await expect.poll(() => shapesOn(page.locator('.tree-board'))).toEqual(['usual d2d4']);
  await click('Score');
  expect((await rowsShown()).map(([move]) => move.split(' ')[0])).toEqual(['1.d4', '1.e4']);
  await playOnBoard(page, 'e2e4', 'white');
  await shows('e4');
  expect(await page.locator('.tree-turn').textContent()).toBe("The opponents' move");
  await page.getByRole('button', { name: /^1\.\.\.e5/ }).click();
  await page.getByLabel('Type a move').fill('Bc4');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.reload();
  await shows('e4');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await shows('e4 e5 Bc4');
  await page.goBack();
  await shows('e4 e5');
  await playOnBoard(page, 'a2a4', 'white');
  await page.locator('.peer-moves').waitFor();
  await seen('2.a4 left named theory.');
  await click('Start');
  await shows('');
});

test('the board does not wait for the reply, and the old rows cannot be played meanwhile', async () => {
  const release = await hold(/api.*moves=h4/);
  await playOnBoard(page, 'h2h4', 'white');
  await page.locator(`.board[data-fen="${fenAfter('h4')}"]`).waitFor();
  await page.getByRole('button', { name: /^1\.e4/ }).click();
  expect(movesInAddress()).toBe('h4');
  await release();
  await shows('h4');
});

test('a leak leads into the tree, which explains the error and exports from there', async () => {
  await link('Leaks').click();
  await page.locator('.leak .check-sign.checked').waitFor();
  const [{ gameId, ply }] = (await app.get('openings/leaks')).leaks;
  const { why } = await app.post('game/check', { id: gameId, ply, reader: 'white' });
  expect(await page.locator('.leak .reason').textContent()).toContain(why);
  expect(await link('Practise').getAttribute('href')).toMatch(/^\/train\/session\?list=habit/);
  await link('Explore', page.locator('.leak')).click();
  await shows('e4 e5 Nf3 Nc6');
  await expect.poll(() => shapesOn(page.locator('.tree-board'))).toEqual(['played f3e5', 'usual f1c4']);
  await page.getByRole('button', { name: /^3\.Nxe5/ }).click();
  await shows('e4 e5 Nf3 Nc6 Nxe5');
  expect(await page.locator('.tree-why').textContent()).toMatch(/^3\.Nxe5 \?\? Blunder\. \w/);
  const pgn = await downloaded(button('Export as PGN'));
  expect(pgn).toMatch(/3\. Nxe5/);
  expect(pgn).not.toMatch(/Bc4/);
  expect(await flawsOf(page)).toEqual([]);
});

test('a bad line in the address is shown as far as it goes', async () => {
  await visit('openings?moves=1.e4+e5+2.Ke3+Nc6');
  await shows('e4 e5');
  expect(await page.getByRole('alert').textContent()).toContain('"Ke3" is not legal after 1.e4 e5.');
  await click('Go on from here');
  expect([movesInAddress(), await page.getByRole('alert').count()]).toEqual(['e4 e5', 0]);
});

test('five games are enough to prepare from, and the numbers equal a count from the CSV', async () => {
  await link('Prepare').click();
  const names = page.locator('.prepare-names button');
  expect(await names.first().textContent()).toBe('Rival 5 games');
  await names.first().click();
  await click('They have Black (3)');
  const [theirs, mine] = [
    { player: 'Rival', color: 'black' },
    { player: 'Student', color: 'white' },
  ];
  const line = 'e4 e5 Nf3';
  const played = reaching(line, theirs).filter(({ next }) => next.san === 'f6');
  const { bar, score, last } = figuresOf(played);
  expect(await rowsShown()).toEqual([
    [
      expect.stringMatching(/^1\.e4 e5 2\.Nf3 f6\?\?/),
      `${played.length} of ${reaching(line, theirs).length}`,
      bar,
      score,
      last,
    ],
  ]);
  const meeting = page.locator('.tree-card').first();
  const met = sansIn(await meeting.locator('h3').textContent());
  expect(await meeting.textContent()).toMatch(
    new RegExp(`Your ${reaching(met, mine).length} games.*Their ${reaching(met, theirs).length} games`),
  );
  expect(await page.locator('.prepare-target .board').getAttribute('data-fen')).toBe(played[0].next.fen);
  await expectCountsToOpenTheirGames();
  expect(await downloaded(button('Download'))).toContain('Against Rival');
  expect(await flawsOf(page)).toEqual([]);

  await page.goto(`${page.url()}&speed=rapid`);
  const rapid = reaching('', { ...theirs, speed: 'rapid' }).length;
  expect(rapid).toBeLessThan(played.length);
  await link(`Their ${rapid} games`).waitFor();
  await seen(/^With only \d games/);
  await expectCountsToOpenTheirGames();
});

test('neither page scrolls sideways on a phone', async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await overflowOf(page)).toBe(0);
  await link('Explore').click();
  await shows('');
  expect(await overflowOf(page)).toBe(0);
  await page.setViewportSize(DESKTOP.viewport);
});

test("a stranger's games are fetched and shown before any analysis, and the user stays the user", async () => {
  await visit('prepare?against=Stranger');
  await seen('called "Stranger"');
  await click('Fetch their games');
  await seen(/40 games.*Student/);
  expectNoFaults(/404/);
  expect((await app.get('names')).usual).toBe('Student');
  await link('Their whole tree').click();
  await shows('');
  expect(await page.locator('h1').textContent()).toBe('Openings Stranger');
  expect(await rowsShown()).toEqual([[expect.stringMatching(/^1\.f3/), '40 100%', '40', '0%', '9 Feb 2025']]);
  await page.getByText('How to read this').click();
  await seen('None of these games is analysed yet');
  await click('As Black');
  await seen('Stranger has no games as Black.');
});
