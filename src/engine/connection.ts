import type { StartEngine, Transport } from './transport.ts';

/** The engine stalled, died or answered nonsense. A fresh one may do better. */
export class EngineFault extends Error {
  override readonly name = 'EngineFault';
}

const MOST_REPLY_CHARACTERS = 16_000_000;

interface Question {
  isLast: (line: string) => boolean;
  lines: string[];
  received: number;
  settle: (outcome: string[] | EngineFault) => void;
}

/** The one owner of an engine's transport: lines in, lines out, and a deadline on every question. */
export class Connection {
  readonly transport: Transport;
  #partialLine = '';
  #question: Question | undefined;
  #fault: EngineFault | undefined;

  constructor(start: StartEngine, isBackground: boolean) {
    this.transport = start(
      { onText: (text) => this.#receive(text), onEnd: (cause) => this.#fail(cause) },
      isBackground,
    );
  }

  /** Of the question in hand. */
  get replySoFar(): readonly string[] {
    return this.#question?.lines ?? [];
  }

  /** Sends commands and collects the reply up to its last line. Past the deadline the engine is ended. */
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
      this.transport.send(`${commands}\n`);
    });
  }

  close(): void {
    this.#fail('it was stopped');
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
    this.transport.close();
    this.#question?.settle(this.#fault);
  }
}
