import { WEB_NEXT_STEPS } from '../api/next-steps.ts';
import type { NextSteps } from '../notices/notice.ts';

const FEWER_ENGINES = 'Try again. If the device is short of memory, choose fewer engines in Settings.';
const UPDATE = 'Go online and reload this page, then take the update that it offers.';

/** What to do about it where there is only a browser. */
export const BROWSER_NEXT_STEPS: NextSteps = {
  ...WEB_NEXT_STEPS,
  chesscomWantsContact: () => 'Try again later, or download your games as PGN and add the file.',
  embeddedEngineDidNotStart: () => FEWER_ENGINES,
  engineFailed: () => FEWER_ENGINES,
  studyCutShort: () => '',
  libraryTooNew: () => UPDATE,
  backupTooNew: () => UPDATE,
};
