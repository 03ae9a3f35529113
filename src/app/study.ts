import type { View } from '../choices/view.ts';
import { studyChapter } from '../export/study.ts';
import type { MoveRef } from '../patterns/positions.ts';
import { breathe } from '../pause.ts';
import type { Reasons } from './reasons.ts';
import type { Session } from './session.ts';
import { distinctErrors } from './shown-moves.ts';

/** A Lichess study holds this many chapters. */
const STUDY_CHAPTERS = 64;

/** By default only the first positions, as many as fit one study. */
export async function studyPgn(
  { library }: Session,
  { scale }: View,
  refs: readonly MoveRef[],
  reasons?: Reasons,
  most = STUDY_CHAPTERS,
): Promise<string> {
  const chapters: string[] = [];
  for (const error of distinctErrors(library, refs)) {
    const explained = (await reasons?.explained(error)) ?? error;
    if (chapters.push(studyChapter(explained, error.shown, scale)) === most) break;
    if (chapters.length % STUDY_CHAPTERS === 0) await breathe();
  }
  return chapters.join('');
}
