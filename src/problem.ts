export const PROBLEM_KINDS = ['input', 'notFound', 'engine', 'library', 'offline', 'refused', 'queue'] as const;
export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** An expected failure. People see its cause and next step, never a stack trace. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly kind: ProblemKind;
  readonly nextStep: string;

  constructor(kind: ProblemKind, cause: string, nextStep: string) {
    super(cause);
    this.kind = kind;
    this.nextStep = nextStep;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The cause and, where there is one, the next step, on one line. */
export const describeFailure = (error: unknown): string =>
  error instanceof Problem ? `${error.message} ${error.nextStep}` : messageOf(error);

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error ? String(error.code) : undefined;
