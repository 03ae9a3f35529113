import type { Context } from 'hono';
import { type Code, type NextSteps, type Notice, wordsFor } from '../notices/notice.ts';
import type { Reading } from '../notices/text.ts';
import type { ProblemKind } from '../notices/words.ts';
import { WEB_NEXT_STEPS } from './next-steps.ts';

declare module 'hono' {
  interface ContextVariableMap {
    /** Set by a host whose pages have other ways out. */
    nextSteps?: NextSteps;
  }
}

/** The body of every refusal. */
export interface Failure {
  code: Code;
  cause: string;
  nextStep: string;
  /** What to choose from, where a file's encoding is asked for. */
  readings?: Reading[];
}

type Status = 400 | 401 | 403 | 404 | 413 | 500;

const STATUSES: Partial<Record<ProblemKind, Status>> = { input: 400, notFound: 404 };

export function refuse(context: Context, notice: Notice, status?: Status): Response {
  const { kind, cause, nextStep } = wordsFor(notice, context.get('nextSteps') ?? WEB_NEXT_STEPS);
  const readings = 'readings' in notice ? notice.readings : undefined;
  const failure: Failure = { code: notice.code, cause, nextStep, readings };
  return context.json(failure, status ?? STATUSES[kind] ?? 500);
}
