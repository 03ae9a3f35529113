import { expect, test } from 'vitest';
import { output, pawnprint } from '../support/program.ts';
import { subcommandsIn, usageIn } from './help.ts';
import { released } from './released.ts';

const { expectShapeKept, names, isRecording } = released('usage');

async function expectUsageKept(words: string[]): Promise<void> {
  const help = await output([...words, '--help']);
  expectShapeKept(['pawnprint', ...words].join(' '), usageIn(help));
  const below = subcommandsIn(help).map(([name]) => [...words, name]);
  const isPinned = (command) =>
    isRecording ? command.at(-1) !== 'help' : names.includes(`pawnprint ${command.join(' ')}`);
  await Promise.all(below.filter(isPinned).map(expectUsageKept));
}

test('every command, alias, argument, flag, choice and default is kept', () => expectUsageKept([]));

test('--version prints the version alone', async () => {
  expect(await output(['--version'])).toMatch(/^\d+\.\d+\.\d+\S*\n$/);
});

test.concurrent.each([
  ['no-such-command', 2],
  ['games --no-such-flag', 2],
  ['games --color green', 2],
  ['review', 2],
  ['import no-such-file.pgn', 1],
])('`%s` exits with %i, and says why on standard error', async (command, code) => {
  expect(await pawnprint([...command.split(' '), '--json'])).toEqual({
    code,
    stdout: '',
    stderr: expect.stringMatching(/\w/),
  });
});
