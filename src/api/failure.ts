import type { Context } from 'hono';
import { type Code, type NextSteps, type Notice, wordsFor } from '../notices/notice.ts';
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
}

type Status = 400 | 403 | 404 | 413 | 500;

const STATUSES: Partial<Record<ProblemKind, Status>> = { input: 400, notFound: 404 };

export function refuse(context: Context, notice: Notice, status?: Status): Response {
  const { kind, cause, nextStep } = wordsFor(notice, context.get('nextSteps') ?? WEB_NEXT_STEPS);
  return context.json({ code: notice.code, cause, nextStep } satisfies Failure, status ?? STATUSES[kind] ?? 500);
}
