import type { Copies } from './libraries.ts';
import { type BySide, onBothSides, type Program } from './sides.ts';
import { alternate, millisecondsFor, type Timing } from './timing.ts';

type Server = Awaited<ReturnType<Program['serve']>>;

/** An answer that takes a few milliseconds needs many more samples for a steady median. */
const QUICK_SAMPLES_A_ROUND = 30;
const SHOWN_MOVES = 20;

/** By name: the paths that pages ask for all the time, and those that a person waits for. */
async function pathsFor(server: Server) {
  const { games } = JSON.parse(await server.ask(`games?limit=${SHOWN_MOVES}&sort=accuracy`));
  const refs = games.map(({ id }: { id: string }) => `${id}:1`).join(',');
  const named = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, path]));
  const lists = ['games', 'games?sort=accuracy', 'games?search=sicilian&offset=200'];
  return {
    quick: {
      ...named(['status', 'arrivals', 'names', 'players', 'patterns', ...lists, 'train/deck']),
      game: `game?id=${games[0].id}`,
      moves: `moves?refs=${refs}`,
    },
    slow: named(['export?last=50', 'export?last=50&format=csv', 'train/study', 'report?last=300']),
  };
}

const timeColdPatterns = (sides: BySide<Program>, library: Copies, rounds: number): Promise<Timing> =>
  alternate('GET patterns, first after a start', rounds, async (side) => {
    const server = await sides[side].serve(library[side]);
    return millisecondsFor(() => server.ask('patterns')).finally(server.stop);
  });

async function timeWarmRoutes(servers: BySide<Server>, rounds: number): Promise<Timing[]> {
  const { quick, slow } = await pathsFor(servers.release);
  const timings: Timing[] = [];
  for (const [paths, samples] of [
    [quick, rounds * QUICK_SAMPLES_A_ROUND],
    [slow, rounds],
  ] as const) {
    for (const [name, path] of Object.entries(paths)) {
      await onBothSides((side) => servers[side].ask(path));
      timings.push(await alternate(`GET ${name}`, samples, (side) => millisecondsFor(() => servers[side].ask(path))));
    }
  }
  // A filter that has not been asked for before cannot be answered from a cache.
  const last = { release: 2000, checkout: 2000 };
  const filtered = await alternate('GET patterns, a new filter', rounds, (side) =>
    millisecondsFor(() => servers[side].ask(`patterns?last=${last[side]++}`)),
  );
  return [...timings, filtered];
}

export async function timeRoutes(sides: BySide<Program>, library: Copies, rounds: number): Promise<Timing[]> {
  const cold = await timeColdPatterns(sides, library, rounds);
  const servers = await onBothSides(async (side) => {
    const server = await sides[side].serve(library[side]);
    const { state } = JSON.parse(await server.ask('status')).analysis;
    if (state !== 'paused') throw new Error(`Analysis is ${state} in the ${side}, and would disturb the timing.`);
    return server;
  });
  const warm = await timeWarmRoutes(servers, rounds);
  await onBothSides((side) => servers[side].stop());
  return [cold, ...warm];
}
