// A step in the opening tree at 5,000 and 50,000 analysed games, as the page asks for it.
import { parseArgs } from 'node:util';
import { serve } from '../test/support/program.ts';
import { measure, median, scaleHistory, scratchPath } from './measure.ts';

const { values } = parseArgs({
  options: { sizes: { type: 'string', default: '5000,50000' }, data: { type: 'string' } },
});
const WALKS = 20;
const PLIES = 12;

async function libraryOf(size: number): Promise<string> {
  const data = scratchPath(String(size));
  await measure(['import', scaleHistory(size), '--use-evals', '--data', data]);
  return data;
}

async function timed<Reply>(request: Promise<Reply>): Promise<[number, Reply]> {
  const start = performance.now();
  const reply = await request;
  return [Math.round(performance.now() - start), reply];
}

/** Each walk starts with all the games, and leaves the most played line at another ply. */
async function stepsIn(server: Awaited<ReturnType<typeof serve>>, filter: string) {
  const [opening, { counts }] = await timed(server.get(`openings?${filter}`));
  const [steps, roots, plain]: [number[], number[], number[]] = [[], [], []];
  for (let walk = 0; walk < WALKS; walk++) {
    const line: string[] = [];
    for (let ply = 0; ply <= PLIES; ply++) {
      const [taken, { moves }] = await timed(
        server.get(`openings?${filter}&moves=${encodeURIComponent(line.join(' '))}`),
      );
      steps.push(taken);
      if (ply === 0) roots.push(taken);
      const next = moves[ply === walk % PLIES ? 1 : 0];
      if (!next) break;
      line.push(next.san);
    }
    plain.push((await timed(server.get('games')))[0]);
  }
  return {
    games: counts.games,
    'first answer ms': opening,
    'step: median': median(steps),
    'at the start': median(roots),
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
  await server.stop();
  console.table({ 'the command': await measure(['openings', '--color', 'white', '--json', '--data', data]) });
}
