import { expect, test } from 'vitest';
import { startApp } from '../../test/support/app.ts';
import { pgnOf } from '../../test/support/games.ts';

test('the status counts the games of an export until it ends or is dropped', async () => {
  const app = await startApp();
  await app.upload(Array.from({ length: 30 }, (_, index) => pgnOf({ White: 'A', Black: `B${index}` })).join(''));
  const running = async () => (await app.get('status')).exports;

  const reader = (await app.request('export')).body.getReader();
  for (let game = 0; game < 25; game++) await reader.read();
  expect(await running()).toEqual([{ done: 24, total: 30 }]);
  await reader.cancel();
  expect(await running()).toEqual([]);

  await app.request('export', { method: 'HEAD' });
  await app.bytes('export');
  expect(await running()).toEqual([]);
});
