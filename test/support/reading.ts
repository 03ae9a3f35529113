import { inputOf } from '../../src/sources/input.ts';
import { readInputs } from '../../src/sources/read.ts';

export function streamOf(bytes, chunkSize = 65_536) {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(start, start + chunkSize));
      start += chunkSize;
    },
  });
}

/** What a file gives: its games, and the notice of everything else with its kind and place. */
export async function read(content, options = {}) {
  const [games, others] = [[], []];
  for await (const { game, notice, problem, ...place } of readInputs([inputOf('file', content)], options)) {
    if (game) games.push({ ...game, line: place.line });
    else others.push({ ...place, ...(notice ?? problem.notice) });
  }
  return { games, others, names: games.map(({ white }) => white), codes: others.map(({ code }) => code) };
}
