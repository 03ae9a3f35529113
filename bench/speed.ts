// `patterns` and `export` on a large library, against another build: how much faster, and whether the bytes are the same.
import { cpSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { median, scratchPath } from './measure.ts';
import { endedChildrenCpuSeconds } from './proc.ts';
import { type BySide, buildCommit, builtIn, onBothSides, thisCheckout } from './release/sides.ts';
import { alternate, millisecondsFor, rounded } from './release/timing.ts';
import { scaleHistory } from './scale-history.ts';

const { values } = parseArgs({
  options: {
    against: { type: 'string', default: 'de8efea' },
    built: { type: 'string' },
    library: { type: 'string' },
    size: { type: 'string', default: '5000' },
    rounds: { type: 'string', default: '3' },
    commands: { type: 'string', default: 'patterns --json,patterns,export' },
  },
});
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('Give --rounds a whole number, 1 or more.');

const sides = { release: values.built ? builtIn(values.built) : buildCommit(values.against), checkout: thisCheckout() };

// The older build makes it, since either can then open it.
const original = values.library ?? scratchPath('library');
if (!values.library)
  await sides.release.run(['import', scaleHistory(Number(values.size)), '--use-evals', '--data', original]);

/** Each copy is opened once, so that no migration is timed. */
const copies = await onBothSides(async (side) => {
  const copy = scratchPath(`library-${side}`);
  cpSync(original, copy, { recursive: true });
  await sides[side].run(['games', '--limit', '1', '--data', copy]);
  return copy;
});

function columnsOf(unit: string, { release, checkout }: BySide<number[]>) {
  const [before, now] = [median(release) / 1000, median(checkout) / 1000];
  return {
    [`${unit} s before`]: rounded(before, 2),
    [`${unit} s now`]: rounded(now, 2),
    [`${unit} ratio`]: rounded(now / before, 2),
  };
}

async function compare(command: string) {
  const outputs = { release: scratchPath('release.out'), checkout: scratchPath('checkout.out') };
  const cpu: BySide<number[]> = { release: [], checkout: [] };
  const { milliseconds } = await alternate(command, rounds, async (side) => {
    const args = [...command.split(' '), '--no-reasons', '--data', copies[side]];
    const cpuBefore = endedChildrenCpuSeconds();
    const taken = await millisecondsFor(() => sides[side].runInto(outputs[side], args));
    cpu[side].push(1000 * (endedChildrenCpuSeconds() - cpuBefore));
    return taken;
  });
  const isSame = readFileSync(outputs.release).equals(readFileSync(outputs.checkout));
  if (!isSame) process.exitCode = 1;
  return { ...columnsOf('wall', milliseconds), ...columnsOf('CPU', cpu), output: isSame ? 'same' : 'DIFFERS' };
}

const rows: Record<string, object> = {};
for (const command of values.commands.split(',')) rows[command] = await compare(command);
console.table(rows);
