import picocolors from 'picocolors';
import { type Notice, sayWith, wordsFor } from '../../notices/notice.ts';
import { codeOf, Problem } from '../../problem.ts';
import { withoutControls } from '../../wording.ts';
import { CLI_NEXT_STEPS } from './next-steps.ts';

const coloursFor = (stream: NodeJS.WriteStream) =>
  picocolors.createColors(!process.env.NO_COLOR && (Boolean(stream.isTTY) || Boolean(process.env.FORCE_COLOR)));

export const paint = coloursFor(process.stdout);
const paintError = coloursFor(process.stderr);

const LOGGED_STATUS_MS = 5000;
const SHOWN_STATUS_MS = 100;
// Loading it takes a tenth of a second, which a script need not pay.
const status = process.stderr.isTTY
  ? (await import('log-update')).createLogUpdate(process.stderr, { showCursor: true })
  : undefined;
let statusAt = performance.now();
let isStatusShown = false;

/** One line that a terminal redraws. In a log it is repeated now and then. */
export function showStatus(text: string): void {
  if (performance.now() - statusAt < (status ? SHOWN_STATUS_MS : LOGGED_STATUS_MS)) return;
  statusAt = performance.now();
  isStatusShown = true;
  if (status) status(text);
  else process.stderr.write(`${text}\n`);
}

function clearStatus(): void {
  if (isStatusShown) status?.clear();
  isStatusShown = false;
}

/** Names of files and engines reach here as they are, and must not steer the terminal. */
export function warn(text: string): void {
  clearStatus();
  process.stderr.write(`${text.split('\n').map(withoutControls).join('\n')}\n`);
}

export const say = sayWith(CLI_NEXT_STEPS);

export const tell = (notice: Notice): void => warn(say(notice));

export function showProblem({ notice }: Problem): void {
  const { cause, nextStep } = wordsFor(notice, CLI_NEXT_STEPS);
  clearStatus();
  process.stderr.write(`${paintError.red(withoutControls(cause))}\n${withoutControls(nextStep)}\n`);
}

/** A reader such as `head` has seen enough, which is no failure. */
export class OutputClosed extends Error {}

export function write(text: string): Promise<void> {
  clearStatus();
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error) resolve();
      else if (codeOf(error) === 'EPIPE') reject(new OutputClosed());
      else reject(new Problem({ code: 'outputFailed', detail: error.message }));
    });
  });
}

export const print = (text: string): Promise<void> => write(`${text}\n`);

/** A result with nothing in its texts that could steer the terminal. */
const harmless = <Result>(result: Result): Result =>
  JSON.parse(JSON.stringify(result), (_, value) => (typeof value === 'string' ? withoutControls(value) : value));

/** `JSON.stringify` leaves the upper control characters as they are. */
const jsonOf = (result: unknown): string =>
  JSON.stringify(result).replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);

export const printResult = <Result>(json: boolean | undefined, result: Result, text: (safe: Result) => string) =>
  print(json ? jsonOf(result) : text(harmless(result)));
