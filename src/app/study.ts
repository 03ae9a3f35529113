import type { AnalysedGame } from '../chess/evaluation.ts';
import { numbered } from '../chess/notation.ts';
import { STUDY_CHAPTERS } from '../choices/formats.ts';
import type { View } from '../choices/view.ts';
import { type Chapter, studyOf } from '../export/study.ts';
import type { Scale } from '../grading/labels.ts';
import { type Notice, sayWith } from '../notices/notice.ts';
import type { MoveRef, ShownMove } from '../patterns/positions.ts';
import { breathe } from '../pause.ts';
import { capitalise } from '../wording.ts';
import type { Reasons } from './reasons.ts';
import { reviewedAnswer } from './reviewed-answer.ts';
import type { Session } from './session.ts';
import { distinctErrors } from './shown-moves.ts';

/** Where the chapters are not all the positions, or too many for Lichess, both the user and the file are told. */
export function studyFile({ tell }: Session, chapters: readonly Chapter[], isCutShort = false): string {
  const most = STUDY_CHAPTERS;
  if (!isCutShort && chapters.length <= most) return studyOf(chapters);
  const notice: Notice = isCutShort
    ? { code: 'studyCutShort', most }
    : { code: 'studyTooLong', chapters: chapters.length, most };
  tell(notice);
  return studyOf(chapters, sayWith({})(notice));
}

async function errorChapter(
  error: AnalysedGame & { shown: ShownMove },
  scale: Scale,
  reasons: Reasons | undefined,
): Promise<Chapter> {
  const { shown, game } = error;
  const { played, solution } = reviewedAnswer((await reasons?.explained(error)) ?? error, shown.ply, scale);
  return {
    name: `Instead of ${numbered(shown, shown.san)} against ${shown.opponent}`,
    tags: { Site: game.tags.Link ?? game.tags.Site ?? '?', Date: game.tags.Date ?? '' },
    fen: shown.fen,
    task: [`${capitalise(shown.color)} to play.`],
    solution: (await reasons?.continued(shown.fen, solution)) ?? solution,
    played,
  };
}

/** By default only the first positions, as many as fit one study. */
export async function studyPgn(
  session: Session,
  { scale }: View,
  refs: readonly MoveRef[],
  reasons?: Reasons,
  most = STUDY_CHAPTERS,
): Promise<string> {
  const chapters: Chapter[] = [];
  for (const error of distinctErrors(session.library, refs)) {
    if (chapters.length === most) return studyFile(session, chapters, true);
    chapters.push(await errorChapter(error, scale, reasons));
    if (chapters.length % STUDY_CHAPTERS === 0) await breathe();
  }
  return studyFile(session, chapters);
}
