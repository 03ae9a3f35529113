import { afterEach, expect, test, vi } from 'vitest';
import { startApp } from '../../test/support/app.ts';

afterEach(() => vi.useRealTimers());

test('the sample has its own pause, takes no students, and rests once it is left', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  const app = await startApp();
  await app.service.sample('engine');
  const states = async () => [
    (await app.get('status')).analysis.state,
    (await app.get('sample/status')).analysis.state,
  ];
  expect(await states()).toEqual(['paused', 'running']);
  await app.post('sample/settings', { paused: true });
  await app.post('settings', { paused: false });
  expect((await states()).map((state) => state === 'paused')).toEqual([false, true]);

  for (const [path, json] of [
    ['players/add', { name: 'Anna', chesscom: ['anna_b'] }],
    ['sync', { account: { site: 'lichess', user: 'anna_b' } }],
    ['import/address', { address: 'https://lichess.org/game0001' }],
  ])
    expect((await app.post(`sample/${path}`, json)).code, path).toBe('sampleIsClosed');

  await app.post('sample/settings', { paused: false });
  const { analysis } = await app.service.workspace('sample');
  vi.advanceTimersByTime(10_000);
  expect(analysis.status.state).toBe('paused');
  expect((await states())[1]).toBe('running');
});
