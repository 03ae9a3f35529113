import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import Table from 'cli-table3';
import { createLogUpdate } from 'log-update';
import picocolors from 'picocolors';
import { messageOf, Problem } from '../problem.ts';

const coloursFor = (stream: NodeJS.WriteStream) =>
  picocolors.createColors(!process.env.NO_COLOR && (Boolean(stream.isTTY) || Boolean(process.env.FORCE_COLOR)));

export const paint = coloursFor(process.stdout);
const paintError = coloursFor(process.stderr);

const LOGGED_STATUS_MS = 5000;
const SHOWN_STATUS_MS = 100;
const status = createLogUpdate(process.stderr, { showCursor: true });
let statusAt = performance.now();
let isStatusShown = false;

/** One line that a terminal redraws. In a log it is repeated now and then. */
export function showStatus(text: string): void {
  if (performance.now() - statusAt < (process.stderr.isTTY ? SHOWN_STATUS_MS : LOGGED_STATUS_MS)) return;
  statusAt = performance.now();
  isStatusShown = Boolean(process.stderr.isTTY);
  if (isStatusShown) status(text);
  else process.stderr.write(`${text}\n`);
}

export function clearStatus(): void {
  if (isStatusShown) status.clear();
  isStatusShown = false;
}

/** Names of files and engines reach here as they are, and must not steer the terminal. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

export function warn(text: string): void {
  clearStatus();
  process.stderr.write(`${harmless(text)}\n`);
}

export function showProblem({ message, nextStep }: Problem): void {
  clearStatus();
  process.stderr.write(`${paintError.red(harmless(message))}\n${harmless(nextStep)}\n`);
}

export async function write(text: string): Promise<void> {
  clearStatus();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const print = (text: string): Promise<void> => write(`${text}\n`);

export const printResult = (json: boolean | undefined, result: unknown, text: () => string): Promise<void> =>
  print(json ? JSON.stringify(result) : text());

export async function writeTo(path: string | undefined, pieces: Iterable<string>): Promise<void> {
  if (path === undefined || path === '-') {
    for (const piece of pieces) await write(piece);
    return;
  }
  await writeFile(path, pieces).catch((error: unknown) => {
    if (error instanceof Problem) throw error;
    throw new Problem('input', `${path} cannot be written: ${messageOf(error)}.`, 'Give --output another path.');
  });
}

const WIDEST = 110;

export function wrap(text: string, indent = '', firstIndent = indent): string {
  const width = Math.max(30, Math.min(process.stdout.columns || WIDEST, WIDEST) - indent.length - 1);
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line, index) => (index === 0 ? firstIndent : indent) + line).join('\n');
}

const NO_BORDERS = Object.fromEntries(
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid'
    .split(' ')
    .map((part) => [part, '']),
);

/** The first `textColumns` are aligned left, and the rest right. */
export function table(head: string[], rows: (string | number)[][], textColumns = 1): string {
  const grid = new Table({
    head: head.map((name) => paint.dim(name)),
    chars: { ...NO_BORDERS, middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0, compact: true },
    colAligns: head.map((_, index) => (index < textColumns ? 'left' : 'right')),
  });
  grid.push(...rows);
  return grid.toString().replace(/ +$/gm, '');
}

const BARS = '▁▂▃▄▅▆▇█';

/** For values from 0 to 1. */
export const sparkline = (values: readonly number[]): string =>
  values.map((value) => BARS[Math.max(0, Math.min(BARS.length - 1, Math.floor(value * BARS.length)))]).join('');
