import { BACKUP_NOTICES } from './backup.ts';
import { BROWSER_NOTICES } from './browser.ts';
import { DAMAGE_NOTICES } from './damage.ts';
import { ENGINE_NOTICES } from './engine.ts';
import { EXPORT_NOTICES } from './export.ts';
import { FACE_NOTICES } from './faces.ts';
import { FINDINGS_NOTICES } from './findings.ts';
import { LESSON_NOTICES } from './lessons.ts';
import { LIBRARY_NOTICES } from './library.ts';
import { MODEL_NOTICES } from './model.ts';
import { OPENINGS_NOTICES } from './openings.ts';
import { PLAYER_NOTICES } from './players.ts';
import { QUEUE_NOTICES } from './queue.ts';
import { READING_NOTICES } from './reading.ts';
import { REPERTOIRE_NOTICES } from './repertoire.ts';
import { SITE_NOTICES } from './sites.ts';
import { TEXT_NOTICES } from './text.ts';
import { failure, type Words } from './words.ts';

export const CATALOGUE = {
  ...READING_NOTICES,
  ...TEXT_NOTICES,
  ...SITE_NOTICES,
  ...FINDINGS_NOTICES,
  ...OPENINGS_NOTICES,
  ...REPERTOIRE_NOTICES,
  ...LIBRARY_NOTICES,
  ...DAMAGE_NOTICES,
  ...BACKUP_NOTICES,
  ...LESSON_NOTICES,
  ...PLAYER_NOTICES,
  ...ENGINE_NOTICES,
  ...MODEL_NOTICES,
  ...QUEUE_NOTICES,
  ...EXPORT_NOTICES,
  ...FACE_NOTICES,
  ...BROWSER_NOTICES,
  /** A failure that format 1 stored as a sentence. */
  worded: ({ cause }: { cause: string }) => failure('input', cause, ''),
};

export type Code = keyof typeof CATALOGUE;
type Fields<C extends Code> = Parameters<(typeof CATALOGUE)[C]> extends [infer Given] ? Given : unknown;

/** A failure or a note, as plain data: it can be stored, sent to a thread, and worded by any face. */
export type Notice<Codes extends Code = Code> = { [C in Codes]: { code: C } & Fields<C> }[Codes];

/** Where a face can be more exact than the catalogue, such as by naming its own flag or page. */
export type NextSteps = { [C in Code]?: (notice: Notice<C>) => string };

export function wordsFor<C extends Code>(notice: Notice<C>, nextSteps: NextSteps): Words {
  const words = (CATALOGUE[notice.code] as (fields: unknown) => Words)(notice);
  return { ...words, nextStep: nextSteps[notice.code]?.(notice) ?? words.nextStep };
}

/** A face's way to put a notice on one line. */
export type Say = (notice: Notice) => string;

export const sayWith =
  (nextSteps: NextSteps): Say =>
  (notice) => {
    const { cause, nextStep } = wordsFor(notice, nextSteps);
    return `${cause} ${nextStep}`.trim();
  };
