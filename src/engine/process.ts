import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { setPriority } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { codeOf } from '../problem.ts';

export interface Program {
  command: string;
  args: string[];
}

/** The engine stalled, died or answered nonsense. A fresh process may do better. */
export class EngineFault extends Error {
  override readonly name = 'EngineFault';
}

const SPAWN_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'it is not a program that you may run',
};
const MOST_REPLY_CHARACTERS = 16_000_000;
const BACKGROUND_PRIORITY = 10;

interface Question {
  isLast: (line: string) => boolean;
  lines: string[];
  received: number;
  settle: (outcome: string[] | EngineFault) => void;
}

const running = new Set<EngineProcess>();
// After a hard kill nothing runs here, but then the engines see their input close and stop by themselves.
process.on('exit', () => {
  for (const engine of running) engine.kill();
});

/** The one owner of an engine's child process: lines in, lines out, and a deadline on every question. */
export class EngineProcess {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  #partialLine = '';
  #question: Question | undefined;
  #fault: EngineFault | undefined;

  constructor({ command, args }: Program, background = false) {
    this.#child = spawn(command, args, {
      stdio: ['pipe', 'pipe', 'ignore'],
      // Its own process group keeps a first Ctrl-C from killing the game in hand.
      detached: process.platform !== 'win32',
      windowsHide: true,
      // Engines use no network, and Node takes a fifth of a second to load extra certificates.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    });
    running.add(this);
    this.#child.on('error', (error) => this.#fail(SPAWN_FAULTS[codeOf(error) ?? ''] ?? error.message));
    this.#child.on('close', (code, signal) => this.#fail(`it exited with ${signal ?? `code ${code}`}`));
    // A broken pipe is followed by `close`, which says more.
    this.#child.stdin.on('error', () => {});
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => this.#receive(text));
    if (background) this.#yieldToOtherWork();
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** Sends commands and collects the reply up to its last line. Past the deadline the process is killed. */
  ask(commands: string, isLast: (line: string) => boolean, deadlineMs: number): Promise<string[]> {
    if (this.#fault) return Promise.reject(this.#fault);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#fail(`it did not answer within ${deadlineMs / 1000} s`), deadlineMs);
      const settle = (outcome: string[] | EngineFault) => {
        clearTimeout(timer);
        this.#question = undefined;
        if (outcome instanceof EngineFault) reject(outcome);
        else resolve(outcome);
      };
      this.#question = { isLast, lines: [], received: 0, settle };
      this.#child.stdin.write(`${commands}\n`);
    });
  }

  kill(): void {
    this.#fail('it was stopped');
  }

  #yieldToOtherWork(): void {
    try {
      if (this.#child.pid) setPriority(this.#child.pid, BACKGROUND_PRIORITY);
    } catch {
      // The system may refuse; analysis is the same at any priority.
    }
  }

  #receive(text: string): void {
    const question = this.#question;
    if (!question) return;
    question.received += text.length;
    if (question.received > MOST_REPLY_CHARACTERS) {
      this.#fail('it printed without end');
      return;
    }
    const lines = (this.#partialLine + text).split('\n');
    this.#partialLine = lines.pop() ?? '';
    for (const line of lines) {
      question.lines.push(line.trim());
      if (question.isLast(line.trim())) {
        question.settle(question.lines);
        return;
      }
    }
  }

  #fail(cause: string): void {
    if (this.#fault) return;
    this.#fault = new EngineFault(cause);
    running.delete(this);
    this.#child.kill('SIGKILL');
    // A wrapper script's own child outlives the kill, but stops when its pipes close.
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    this.#question?.settle(this.#fault);
  }
}
