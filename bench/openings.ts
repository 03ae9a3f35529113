// A step in the opening tree at 5,000 and 50,000 analysed games and with a repertoire of 5,000 positions, as the page asks for it.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { repertoirePgn } from '../src/export/repertoire-pgn.ts';
import { Draft } from '../src/openings/repertoire/draft.ts';
import { serve } from '../test/support/program.ts';
import { gamesIn } from './data.ts';
import { measure, median, scaleHistory, scratchPath } from './measure.ts';

const { values } = parseArgs({
  options: { sizes: { type: 'string', default: '5000,50000' }, data: { type: 'string' } },
});
const WALKS = 20;
const PLIES = 12;
const POSITIONS = 5000;

async function libraryOf(size: number): Promise<string> {
  const data = scratchPath(String(size));
  await measure(['import', scaleHistory(size), '--use-evals', '--data', data]);
  await measure(['repertoire', 'import', repertoireFile(), '--color', 'white', '--data', data]);
  return data;
}

/** The first moves of real games, until they make so many positions. */
function repertoireFile(): string {
  const [draft, path] = [new Draft('white', new Map(), ''), scratchPath('repertoire.pgn')];
  for (const { fen, moves } of gamesIn('analysed/league-2018.pgn'))
    if (fen === null && draft.size < POSITIONS) draft.addLine(moves.slice(0, 21));
  if (draft.size < POSITIONS) throw new Error(`These games make only ${draft.size} positions.`);
  writeFileSync(path, repertoirePgn(draft.repertoire, 'BenchPlayer'));
  return path;
}

async function timed<Reply>(request: Promise<Reply>): Promise<[number, Reply]> {
  const start = performance.now();
  const reply = await request;
  return [Math.round(performance.now() - start), reply];
}

/** Each walk starts with all the games, and leaves the most played line at another ply. */
async function stepsIn(server: Awaited<ReturnType<typeof serve>>, filter: string) {
  async function step(line: readonly string[]) {
    const moves = `moves=${encodeURIComponent(line.join(' '))}`;
    return (await Promise.all([server.get(`openings?${filter}&${moves}`), server.get(`openings/peers?${moves}`)]))[0];
  }
  const [opening, { counts }] = await timed(step([]));
  const [steps, roots, edited, plain]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (let walk = 0; walk < WALKS; walk++) {
    const line: string[] = [];
    for (let ply = 0; ply <= PLIES; ply++) {
      const [taken, { moves }] = await timed(step(line));
      steps.push(taken);
      if (ply === 0) roots.push(taken);
      const next = moves[ply === walk % PLIES ? 1 : 0];
      if (!next) break;
      line.push(next.san);
    }
    await server.post('repertoire/edit?color=white', { action: 'add', moves: line.join(' ') });
    edited.push((await timed(step(line)))[0]);
    plain.push((await timed(server.get('games')))[0]);
  }
  return {
    games: counts.games,
    'first answer ms': opening,
    'step: median': median(steps),
    'at the start': median(roots),
    'after an edit': median(edited),
    '19 in 20 under': steps.toSorted((a, b) => a - b)[Math.floor(0.95 * steps.length)],
    worst: Math.max(...steps),
    'step / page of games': Number((median(steps) / median(plain)).toFixed(2)),
  };
}

for (const size of values.data ? [0] : values.sizes.split(',').map(Number)) {
  const data = values.data ?? (await libraryOf(size));
  const server = await serve(data);
  await server.post('settings', { paused: true });
  // The server begins on the home page as it starts.
  await server.get('home');
  console.table({ White: await stepsIn(server, 'color=white'), both: await stepsIn(server, '') });
  const once = async (request: () => Promise<unknown>) => (await timed(request()))[0];
  await server.get('repertoire?color=white');
  console.table({
    ms: {
      'an edit': await once(() => server.post('repertoire/edit?color=white', { action: 'add', moves: 'e4 a6 d4' })),
      'the repertoire page': await once(() => server.get('repertoire?color=white')),
      'a drill': await once(() => server.post('practice/start?repertoire=white', { day: '2025-01-01' })),
    },
  });
  await server.stop();
  console.table({ 'the command': await measure(['openings', '--color', 'white', '--json', '--data', data]) });
}
