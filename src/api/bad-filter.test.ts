import { expect, test } from 'vitest';
import { FILTER_ENTRIES, FILTERS } from '../choices/filters.ts';
import { createApi } from './api.ts';

// A bad value is refused before any library is read.
const api = createApi({ workspace: async () => ({}) }, console.error);

async function refusalOf(search) {
  const response = await api.request(`/api/own/games?${search}`);
  return { status: response.status, ...(await response.json()) };
}

test.each(FILTER_ENTRIES.filter(([, { control }]) => control !== 'text'))(
  'a bad value of %s is named by its label, and for a script by its parameter',
  async (name, { label, expected }) =>
    expect(await refusalOf(`${name}=0`)).toEqual({
      status: 400,
      code: 'badRequest',
      cause: expect.stringMatching(`"${label}".*"0"`),
      nextStep: expect.stringMatching(/\w/),
      faults: [`${name}: ${expected}`],
    }),
);

test('a number is not told its upper limit, nor one that is too large its lower', async () => {
  const [low, high] = [await refusalOf('last=0'), await refusalOf(`last=${'9'.repeat(500)}`)];
  expect([low.nextStep.match(/\d+/g), high.nextStep.match(/\d+/g)]).toEqual([['1'], null]);
  expect(high.cause.length).toBeLessThan(100);
});

test('a bad filter is told before any other parameter, which keeps its own name', async () => {
  expect((await refusalOf('offset=x&last=0')).cause).toContain(FILTERS.last.label);
  expect((await refusalOf('offset=x')).cause).toContain('offset');
});
