import { type Code, type Notice, wordsFor } from './notices/notice.ts';
import type { ProblemKind } from './notices/words.ts';

/** An expected failure. People see its cause and next step, never a stack trace. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly notice: Notice;
  readonly kind: ProblemKind;
  readonly nextStep: string;

  constructor(notice: Notice) {
    const { kind, cause, nextStep } = wordsFor(notice, {});
    super(cause);
    this.notice = notice;
    this.kind = kind;
    this.nextStep = nextStep;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const isProblem = (error: unknown, code: Code): boolean =>
  error instanceof Problem && error.notice.code === code;

export const noticeOf = (error: unknown): Notice =>
  error instanceof Problem ? error.notice : { code: 'unexpected', detail: messageOf(error) };

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error ? String(error.code) : undefined;
