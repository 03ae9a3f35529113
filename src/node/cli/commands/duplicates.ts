import type { Command } from 'commander';
import { keepBoth, mergePair, type Pair, pairsOf } from '../../../app/intake/pairs.ts';
import { clipped, count } from '../../../wording.ts';
import { table } from '../layout.ts';
import type { GlobalFlags } from '../options.ts';
import { paint, printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

const SHOWN_BY_DEFAULT = 20;
const WIDEST_VALUE = 30;

function pairText({ games: [first, second], differences }: Pair): string {
  const rows = differences.map(({ what, values }) => [
    what,
    ...values.map((value) => clipped(value ?? '–', WIDEST_VALUE)),
  ]);
  return `${paint.bold(`${first.white} – ${first.black}`)}\n${table(['', first.id, second.id], rows, 3)}`;
}

function pairsText({ total, pairs }: { total: number; pairs: Pair[] }): string {
  if (total === 0) return 'No two games are in question.';
  const shown =
    total > pairs.length ? `${pairs.length} of ${count(total, 'pair')}; --limit shows more` : count(total, 'pair');
  const help =
    '`duplicates merge ID OTHER` makes one game, in which ID is right.\n`duplicates keep ID OTHER` keeps both.';
  return [...pairs.map(pairText), `${shown}.\n${help}`].join('\n\n');
}

export const run = (
  flags: GlobalFlags & { limit?: number },
  [id = '', other = '']: string[],
  command: Command,
): Promise<void> =>
  withSession(flags, async (session) => {
    if (command.name() === 'merge') await mergePair(session, id, other);
    if (command.name() === 'keep') await keepBoth(session, id, other);
    await printResult(flags.json, pairsOf(session, flags.limit ?? (flags.json ? -1 : SHOWN_BY_DEFAULT)), pairsText);
  });
