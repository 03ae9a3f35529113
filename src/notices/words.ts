const PROBLEM_KINDS = ['input', 'notFound', 'engine', 'library', 'offline', 'refused', 'queue'] as const;
export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** A notice in words that hold on every face, so they name no flag, command, variable or page. */
export interface Words {
  kind: ProblemKind;
  cause: string;
  /** Empty if there is nothing to do. */
  nextStep: string;
}

export const failure = (kind: ProblemKind, cause: string, nextStep: string): Words => ({ kind, cause, nextStep });

export const note = (cause: string, nextStep = ''): Words => ({ kind: 'input', cause, nextStep });
