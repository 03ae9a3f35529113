import type { Context } from 'hono';
import { type Code, type NextSteps, type Notice, wordsFor } from '../notices/notice.ts';
import type { Reading } from '../notices/text.ts';
import type { ProblemKind } from '../notices/words.ts';

const CHOOSE_PLAYER = 'Choose a player from the menu at the top.';
const COUNT_COMPUTERS = 'To count such games, set "Opponents" to "Any" under Filters.';
const RESTART = 'Start Pawnprint again with an engine that works.';

/** What to do about it on a page. */
export const WEB_NEXT_STEPS: NextSteps = {
  notUtf8: () => 'If that is wrong, choose another text encoding and add the file again.',
  encodingUnsure: () => 'Choose the right reading below. If none is offered, add the file again.',
  unknownEncoding: () => 'Choose one from the list.',
  chesscomWantsContact: () => 'It wants a way to reach you: put your email address in Settings.',
  isBackup: () => 'If it is a Pawnprint backup, choose "Restore a backup" in Settings.',
  notBackup: () => 'If it holds games, give it to "Add games".',
  libraryDamaged: () => 'Choose "Restore a backup" in Settings.',
  noSuchAccount: () => 'Check the spelling, and that the right site is chosen.',
  noPlayers: () => 'Add some under "Add games". They need White and Black tags.',
  unclearPlayer: () => CHOOSE_PLAYER,
  unknownPlayer: () => CHOOSE_PLAYER,
  notOnRoster: () => 'See who is on the Students page.',
  mayBeCopy: () => 'Compare them under Games.',
  olderLeftOut: () => '"Fetch all games" on the player\'s card brings them.',
  deletedLeftOut: () => '"Fetch deleted games" on the player\'s card brings them back.',
  noAccounts: () => 'Add one under "Add games".',
  computersLeftOut: () => COUNT_COMPUTERS,
  onlyComputerGames: () => COUNT_COMPUTERS,
  beforeCalibration: () => 'That is put right in the background, unless analysis is paused or the effort is Quick.',
  errorsUnchecked: () => 'A game is checked when you open it, or export it by itself.',
  withoutReasons: () => 'That is done in the background, unless analysis is paused.',
  engineFailed: () => 'If trying again does not help, start Pawnprint with another engine.',
  engineDidNotStart: () => RESTART,
  engineIgnoresNodes: () => RESTART,
};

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
  /** Where the sentences name a filter by its label: each bad parameter and what it takes, for a script's author. */
  faults?: string[];
}

type Status = 400 | 401 | 403 | 404 | 413 | 500;

const STATUSES: Partial<Record<ProblemKind, Status>> = { input: 400, notFound: 404 };

export function refuse(context: Context, notice: Notice, status?: Status): Response {
  const { kind, cause, nextStep } = wordsFor(notice, context.get('nextSteps') ?? WEB_NEXT_STEPS);
  const readings = 'readings' in notice ? notice.readings : undefined;
  const faults = notice.code === 'badRequest' && notice.filter ? notice.faults : undefined;
  const failure: Failure = { code: notice.code, cause, nextStep, readings, faults };
  return context.json(failure, status ?? STATUSES[kind] ?? 500);
}
