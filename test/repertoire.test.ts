import { Chess } from 'chessops/chess';
import { parseSan } from 'chessops/san';
import { beforeEach, describe, expect, test } from 'vitest';
import { gambitAt } from '../src/chess/opening.ts';
import { neighboursInWords } from '../src/openings/repertoire/words.ts';
import { startApp } from './support/app.ts';
import { command, printed, result } from './support/command.ts';
import { pgnOf } from './support/games.ts';
import { repeat } from './support/histories.ts';
import { searchBriefly } from './support/practice.ts';
import { newFile } from './support/program.ts';
import { libraryOf } from './support/trees.ts';
import { causeOf, figuresIn, movesIn, problem, saying } from './support/words.ts';

searchBriefly();

/** `lost` is the ply after which the player is two pawns down. */
const played = (moves, lost = Infinity) => ({
  white: 'Me',
  moves,
  scores: moves.split(' ').map((_, ply) => (ply > lost ? -200 : 0)),
});
const DANISH = played('e4 e5 d4 exd4 c3 dxc3 Nxc3 1-0', 4);
const EARLY_QUEEN = { ...played('e4 c5 Qg4 d5 Qd1 0-1'), scores: [0, 0, [0, 'g1f3'], [-200, 'd7d5'], -200, -200] };
const [ADVANCE, EXCHANGE] = [played('e4 e6 d4 d5 e5 c5 1-0'), played('e4 e6 d4 d5 exd5 exd5 0-1')];
const GAMES = [...repeat(3, EXCHANGE), ...repeat(4, DANISH, ADVANCE, EARLY_QUEEN)];

let app;
let data;

async function open(games) {
  const { library, folder } = await libraryOf(games);
  library.close();
  [app, data] = [await startApp({ folder }), ['--data', folder]];
}

const typed = (moves) => `moves=${encodeURIComponent(moves)}`;
const edit = (action, moves, more, player = 'Me') =>
  app.post(`repertoire/edit?color=white&player=${player}`, { action, moves, ...more });
const overview = (player = 'Me') => app.get(`repertoire?color=white&player=${player}`);
const linesOf = async (player) => (await overview(player)).lines.map(({ line }) => line.join(' '));
const upload = (pgn, color = 'white') => app.send(`repertoire/import?color=${color}&name=study.pgn`, pgn);
const stepAt = (moves) => app.get(`openings?color=white&${typed(moves)}`);
const habits = async () => (await app.get('openings/leaks')).leaks.map(({ move }) => move.san);

describe('from the games', () => {
  beforeEach(() => open(GAMES));

  test('a proposal takes usual moves and gambits but no errors, and tells where the player wavers', async () => {
    expect(await app.post('repertoire/propose')).toEqual({
      added: 6,
      notes: [saying('nothingToProposeFrom', { color: 'black' })],
    });
    expect((await linesOf()).sort()).toEqual(['e4', 'e4 e5 d4 exd4 c3 dxc3 Nxc3', 'e4 e6 d4 d5 e5']);
    const { wavering, forgotten, gaps, covered } = await overview();
    expect(wavering).toMatchObject([{ own: { san: 'e5', games: 4, score: 1 }, other: { san: 'exd5', games: 3 } }]);
    expect(forgotten).toEqual([]);
    expect(gaps[0]).toMatchObject({ line: ['e4', 'c5'], games: 4, usual: { san: 'Qg4', label: 'blunder' } });
    expect(covered).toEqual(covered.toSorted((a, b) => b - a));
    expect(covered[1]).toBeLessThanOrEqual(1 - gaps[0].share);

    await edit('add', 'e4 e6 d4 d5 e5');
    const decided = await overview();
    expect([decided.wavering, decided.forgotten]).toMatchObject([[], [{ left: 3, games: 7, forgotten: 0 }]]);
    const { list } = decided.forgotten[0];
    expect((await app.get(`games?color=white&last=200&list=${encodeURIComponent(list)}`)).total).toBe(3);
    expect((await app.post('repertoire/propose?color=white')).added).toBe(0);
  });

  test('another move joins a proposed one, and only a switch takes that out', async () => {
    await app.post('repertoire/propose');
    await edit('add', 'e4 e5 Nf3');
    await edit('switch', 'e4 e6 d4 d5 exd5');
    const movesAt = async (line) => (await stepAt(line)).repertoire.moves.map(({ san }) => san);
    expect([await movesAt('e4 e5'), await movesAt('e4 e6 d4 d5')]).toEqual([['Nf3', 'd4'], ['exd5']]);
    expect((await overview()).forgotten).toEqual([]);
  });

  test('a move tells what choosing it would change besides', async () => {
    await edit('add', 'e4 e5 d4');
    const said = async (line) => neighboursInWords((await stepAt(line)).repertoire);
    expect(await said('e4 e5 Nf3')).toBe('The main move here is d4, which would become a second choice.');
    expect(await said('e4 e5 Nf3 Nc6 Bb5')).toBe('Choosing this move also adds the way to it: 2.Nf3.');
    await edit('add', 'e4 e5 Nf3');
    expect(await said('e4 e5 Nf3')).toBe('Second choice here: d4.');
  });

  test('a gap gets a sound answer, and is then covered', async () => {
    await app.post('repertoire/propose');
    const { covered, gaps } = await overview();
    const { suggestion } = await app.get(`repertoire/suggestion?${typed('e4 c5')}`);
    expect(['Nf3', 'Nc3', 'c3', 'd4']).toContain(suggestion.san);
    expect(suggestion.peers.games).toBeGreaterThan(100);
    await edit('add', `e4 c5 ${suggestion.san}`);
    expect((await overview()).covered[1]).toBeGreaterThanOrEqual(covered[1] + gaps[0].share);
  });

  test('an answer that leads into the repertoire is preferred', async () => {
    await upload('1. d4 Nf6 2. Nf3 e6 3. Bf4 *');
    expect((await app.get(`repertoire/suggestion?${typed('d4 e6 Nf3 Nf6')}`)).suggestion).toMatchObject({ san: 'Bf4' });
  });

  test('a gambit is no habit until the player says so', async () => {
    expect(await habits()).toEqual(['Qg4']);
    expect(await stepAt('e4 e5 d4 exd4 c3')).toMatchObject({
      lastMove: { label: 'blunder', loss: 200, gambit: 'Danish Gambit', results: { games: 4, score: 1 } },
      repertoire: { lastMove: 'gambit' },
    });
    await edit('drop', 'e4 e5 d4 exd4 c3');
    expect((await habits()).sort()).toEqual(['Qg4', 'c3']);
    await app.post('repertoire/propose');
    expect(await linesOf()).toContain('e4 e5 d4');
  });

  test('a chosen move keeps its label, and is no habit, goal, card or wrong answer', async () => {
    const [{ id, gameId, ply }] = (await app.get('openings/leaks')).leaks;
    await app.post('goals/add', { ids: [id] });
    const tried = () => app.post('game/try', { id: gameId, ply, move: 'd1g4' });
    const cards = async (scope) => (await app.post(`practice/start?${scope}`, { day: '2025-06-01' })).length;
    const tasks = async () =>
      (await app.get(`game?id=${gameId}`)).review.story.moments.filter(({ task }) => task?.ply === ply);
    expect([(await tried()).isRight, (await tasks()).length]).toEqual([false, 1]);

    await edit('add', 'e4 c5 Qg4');
    expect(await stepAt('e4 c5 Qg4')).toMatchObject({
      lastMove: { label: 'blunder' },
      repertoire: { lastMove: 'main' },
    });
    expect([await habits(), (await app.get('goals')).goals, await tasks()]).toEqual([[], [], []]);
    expect(await tried()).toMatchObject({ isRight: true, label: 'blunder' });
    expect([await cards(`game=${gameId}`), await cards('theme=openings')]).toEqual([0, 0]);
    expect(await result(['patterns', '--no-reasons', ...data])).toMatchObject({
      habits: [],
      repeats: [{ isChosen: true }, { isChosen: true }],
    });
  });

  test('a review, Today and the command say who left first', async () => {
    await upload('1. e4 e5 (1... c5 2. Nf3) 2. d4 exd4 3. c3 *');
    const { games } = await app.get('games?limit=3');
    const [queen, french, danish] = await Promise.all(
      games.map(async ({ id }) => (await app.get(`game?id=${id}`)).repertoire),
    );
    expect([queen.departure, french.departure, danish.departure]).toMatchObject([
      { ply: 2, by: 'player', san: 'Qg4', expected: ['Nf3'] },
      { ply: 1, by: 'opponent', san: 'e6' },
      null,
    ]);
    expect([movesIn(queen.summary), movesIn(danish.summary)]).toEqual(['Nf3 Qg4', 'c3']);
    expect((await app.get('home')).lastGame.repertoire).toBe(queen.summary);
    const { departures } = await result(['repertoire', '--color', 'white', '--last', '3', '--no-reasons', ...data]);
    expect(departures).toMatchObject([
      { gameId: games[0].id, ply: 2, by: 'player', san: 'Qg4' },
      { gameId: games[1].id, ply: 1, by: 'opponent', san: 'e6' },
    ]);
  });

  test('there is no dead end: people are counted, and past that estimated', async () => {
    const counted = await app.get(`openings/peers?${typed('e4 e5')}`);
    expect(counted).toMatchObject({
      counted: { from: 1400, below: 1700 },
      moves: { 0: { san: 'Nf3', opening: "King's Knight Opening" } },
    });
    expect(counted.moves[0].games / counted.counted.games).toBe(counted.moves[0].share);
    const { peers, engineLines, games } = await result(['openings', 'h4 a5 Rh3 Ra6 Rb3 Rg6', ...data]);
    expect([games, peers.counted, peers.moves[0].games, engineLines.length]).toEqual([0, null, null, 3]);
    expect(await app.get(`repertoire/price?${typed('e4 e5 Ba6')}`)).toMatchObject({ label: 'blunder' });
  });

  test('the counts are read only for Openings', async () => {
    await app.post('repertoire/propose');
    const [{ host }, read] = [await app.service.workspace('own'), []];
    const { readAsset } = host;
    host.readAsset = (name) => read.push(name) && readAsset(name);
    await Promise.all([app.get('home'), app.get('practice/record'), app.post('practice/start', { day: '2025-06-01' })]);
    expect(read).toEqual([]);
    await overview();
    await app.get('openings/peers');
    expect(read).toEqual(['openingCounts']);
  });
});

test('before any analysis, the engine keeps a blunder out of a proposal', async () => {
  await open(repeat(3, { white: 'Me', moves: 'e4 e5 Ba6 Nxa6 0-1' }, { white: 'Me', moves: 'e4 c5 Nf3 1-0' }));
  const { added, colors } = await result(['repertoire', 'propose', '--color', 'white', '--no-reasons', ...data]);
  expect([added, colors[0].lines.map(({ line }) => line)]).toEqual([2, [['e4', 'c5', 'Nf3']]]);
});

const chapter = (name, moves, tags) =>
  pgnOf(
    {
      Event: `Study: ${name}`,
      Site: 'https://lichess.org/study/abcdefgh/ijklmnop',
      Result: '*',
      ChapterName: name,
      ...tags,
    },
    moves,
  );

describe('files', () => {
  beforeEach(() => open(repeat(2, DANISH)));

  test('a study is read with its comments, and what is left out is told', async () => {
    const study = [
      chapter('Later', '3. Bb5 { Spanish } *', {
        FEN: 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3',
      }),
      chapter('Intro', '{ Only words } *'),
      chapter(
        'Main',
        '{ Start } 1. e4 { First [%cal Ge2e4]\n\nSecond } e5 2. Nf3 (2. Qh5?? Nc6) (2. Bc4) Nc6 (2... -- 3. Nxe5) *',
      ),
      chapter('Ending', '1. Kd2 *', { FEN: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' }),
    ].join('');
    expect(await upload(study)).toEqual({
      added: 4,
      moves: 4,
      notes: [
        saying('chapterWithoutMoves', { line: 9 }),
        saying('chapterElsewhere', { line: 25 }),
        saying('badMovesLeftOut', { moves: ['2.Qh5'] }),
        saying('secondChoices', { moves: ['2.Bc4'] }),
        saying('signsLeftOut'),
      ],
    });
    expect(await linesOf()).toEqual(['e4 e5', 'e4 e5 Nf3 Nc6 Bb5', 'e4 e5 Bc4']);
    expect((await upload(study)).added).toBe(0);
    expect((await stepAt('e4')).repertoire.note).toBe('First\n\nSecond');
  });

  test.each([
    ['in a variation', '1. d4 d5\n(1... Nf6\n2. Nd4 e6) 2. c4 *', 15],
    ['at the start of one', '1. d4 d5\n(1... Qh4) 2. c4 *', 14],
    ['in the main line', '1. d4 d5\n2. c5 e6 3. Nc3 *', 14],
    ['at its end', '1. d4 d5\n2. c5 *', 14],
    ['an unclosed variation', '1. d4 d5\n(1... Nf6 2. c4 *', 14],
  ])('a fault %s is told by its line, and changes nothing', async (_, moves, line) => {
    await upload('1. e4 *');
    const file = newFile('study.pgn', chapter('Good', '1. c4 *') + chapter('Bad', moves));
    const importing = command(['repertoire', 'import', file, '--color', 'white', '--replace', ...data]);
    await expect(importing).rejects.toThrow(problem('repertoireFileFaulty', { line }));
    expect(await linesOf()).toEqual(['e4']);
  });

  test('an export of both colours gives each its own', async () => {
    await expect(command(['repertoire', 'export', ...data])).rejects.toThrow(problem('repertoireEmpty'));
    await Promise.all([upload('1. e4 *'), upload('1. d4 f5 *', 'black')]);
    const both = await printed(['repertoire', 'export', ...data]);
    await edit('clear', '');
    expect(await upload(both)).toMatchObject({ moves: 1, notes: [expect.stringContaining('Black')] });
    expect(await linesOf()).toEqual(['e4']);
    expect((await upload(await app.bytes('repertoire/pgn?color=black'))).cause).toBe(
      causeOf('noLinesInFile', { color: 'white' }),
    );
  });

  test('it is in a backup', async () => {
    await edit('note', 'e4 e5', { note: 'Mine' });
    const backup = await app.bytes('backup');
    await edit('clear', '');
    await app.send('restore', backup);
    expect((await overview()).lines).toMatchObject([{ line: ['e4', 'e5'], notes: ['Mine'] }]);
  });
});

test('joined players share their lines, and a split gives each back their own', async () => {
  await open([...repeat(3, DANISH), ...repeat(2, { ...DANISH, white: 'Twin' })]);
  await edit('add', 'e4 e5 Nf3');
  for (const line of ['e4 e5 Bc4', 'd4']) await edit('add', line, {}, 'Twin');
  await app.post('players/join', { name: 'Me', other: 'Twin' });
  expect((await linesOf()).sort()).toEqual(['d4', 'e4 e5', 'e4 e5 Bc4', 'e4 e5 Nf3']);
  await edit('drop', 'd4');
  await edit('add', 'e4 c5 c3');
  expect(await linesOf()).not.toContain('d4');
  await app.post('players/split', { name: 'Twin' });
  expect([await linesOf('Me'), await linesOf('Twin')]).toEqual([
    ['e4', 'e4 e5 Nf3', 'e4 c5 c3'],
    ['d4', 'e4 e5 Bc4'],
  ]);
});

test('preparing follows the repertoire, and names the move that it has no answer to', async () => {
  await open([...repeat(6, DANISH), ...repeat(3, { black: 'Rival', moves: 'd4 f5 c4 Nf6 g3 0-1' })]);
  const meetings = async () => (await app.get('prepare?against=Rival&color=black')).colors[0].meetings;
  expect(await meetings()).toMatchObject([{ line: [], parting: { by: 'player', san: 'e4' }, unanswered: null }]);
  await upload('1. d4 f5 2. c4 *');
  const [meeting] = await meetings();
  expect(meeting).toMatchObject({ line: ['d4', 'f5', 'c4'], parting: { by: 'opponent', san: 'Nf6' }, unanswered: 3 });
  expect(figuresIn(meeting.summary)).toEqual([3, 100, 3, 3]);
});

test.each([
  ['e4 e5 d4 exd4 c3', 'Danish Gambit'],
  ['e4 e5 d4 exd4 c3 dxc3', null],
  ['e4 e5 Nf3 Nc6 Nxe5', null],
])('%s offers the gambit %s', (line, gambit) => {
  const position = Chess.default();
  for (const san of line.split(' ')) position.play(parseSan(position, san));
  expect(gambitAt(position)).toBe(gambit);
});
