import type { AnalysedGame } from '../../chess/evaluation.ts';
import { numbered, numberedLine, sanLine, turnOf } from '../../chess/notation.ts';
import { startPosition } from '../../chess/position.ts';
import { STUDY_CHAPTERS } from '../../choices/formats.ts';
import type { View } from '../../choices/view.ts';
import { isCleared, isUnchecked, QUICK_ANSWER } from '../../explain/checking.ts';
import { fileNameFor } from '../../export/file-name.ts';
import { type Chapter, studyOf } from '../../export/study.ts';
import { isError, labelInWords, type Scale } from '../../grading/labels.ts';
import type { MoveRef } from '../../history/lists.ts';
import type { ShownMove } from '../../history/moments.ts';
import { type Notice, sayWith } from '../../notices/notice.ts';
import { breathe } from '../../pause.ts';
import { isOwnError } from '../../practice/card.ts';
import { type Lesson, type Star, starOrigin, taskOf } from '../../practice/lesson.ts';
import { themeTitle } from '../../practice/themes.ts';
import { endgameTask } from '../../practice/words/steps.ts';
import { Problem } from '../../problem.ts';
import { type HomeworkTask, homeworkPage } from '../../report/homework.ts';
import { capitalise } from '../../wording.ts';
import type { Reasons } from '../analysis/reasons.ts';
import type { Session } from '../session.ts';
import { distinctErrors } from './errors.ts';
import { loadSession } from './sessions.ts';
import { type AnsweredStar, answerStars, reviewedAnswer, type Solver } from './star-answers.ts';

/** Where the chapters are not all the positions, or too many for Lichess, both the user and the file are told. */
function studyFile({ tell }: Session, chapters: readonly Chapter[], isCutShort = false): string {
  const most = STUDY_CHAPTERS;
  if (!isCutShort && chapters.length <= most) return studyOf(chapters);
  const notice: Notice = isCutShort
    ? { code: 'studyCutShort', most }
    : { code: 'studyTooLong', chapters: chapters.length, most };
  tell(notice);
  return studyOf(chapters, sayWith({})(notice));
}

/** Undefined if its check finds no error. */
async function errorChapter(
  error: AnalysedGame & { shown: ShownMove },
  scale: Scale,
  reasons: Reasons | undefined,
  isToCheck: boolean,
): Promise<Chapter | undefined> {
  const { shown, game } = error;
  const analysed = await (isToCheck ? reasons?.checked(error, [shown.ply]) : reasons?.explained(error));
  const { played, solution } = reviewedAnswer(analysed ?? error, shown.ply, scale);
  if (isCleared(played)) return undefined;
  return {
    name: `Instead of ${numbered(shown, shown.san)} against ${shown.opponent}`,
    tags: { Site: game.tags.Link ?? game.tags.Site ?? '?', Date: game.tags.Date ?? '' },
    fen: shown.fen,
    task: [`${capitalise(shown.color)} to play.`],
    solution: (await reasons?.continued(shown.fen, solution)) ?? solution,
    note: isUnchecked(played) && solution.length > 0 ? QUICK_ANSWER : undefined,
    played,
  };
}

/** By default only the first positions, as many as fit one study. No more than those are checked. */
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
    const chapter = await errorChapter(error, scale, reasons, chapters.length < STUDY_CHAPTERS);
    if (chapter) chapters.push(chapter);
    if (chapters.length % STUDY_CHAPTERS === 0) await breathe();
  }
  return studyFile(session, chapters);
}

/** The cards of one session, as far as they have been made. A repertoire's lines have an export of their own. */
export async function sessionStudyPgn(session: Session, id: string, reasons: Reasons): Promise<string> {
  const [{ cards, scale }, chapters] = [loadSession(session.library, id), [] as Chapter[]];
  for (const card of cards.filter(({ kind }) => kind !== 'recall')) {
    const { fen, best, side, game, note, question = '' } = card;
    const [error] = game && isOwnError(card) ? distinctErrors(session.library, [game]) : [];
    const name = `${chapters.length + 1}. ${themeTitle(card.theme)}`;
    const task =
      card.kind === 'endgame' ? `${capitalise(side)} to play. ${endgameTask(fen)}` : taskOf({ fen, question });
    const ofError = error && (await errorChapter(error, scale, reasons, true));
    chapters.push(ofError ?? { name, tags: {}, fen, task: [task], solution: best, note });
  }
  return studyFile(session, chapters);
}

export interface LessonFile {
  name: string;
  text: string;
}

const PRINTED_PLIES = 7;

function starsOf({ name, stars }: Lesson): Star[] {
  if (stars.length === 0) throw new Problem({ code: 'lessonIsEmpty', name });
  return stars;
}

function gameWords({ played, solution }: AnsweredStar): string {
  if (!played) return '';
  if (played.uci === solution[0]) return `This was played in the game. ${played.praise ?? ''}`.trim();
  const went = `The game went ${numbered(played, played.san)}`;
  if (!isError(played.label)) return `${went}.`;
  return `${went}, ${labelInWords(played.label)}. ${played.explanation?.text ?? ''}`.trim();
}

function homeworkTask(star: AnsweredStar): HomeworkTask {
  const { fen, note, solution } = star;
  const position = startPosition(fen);
  return {
    fen,
    color: position.turn,
    question: taskOf(star),
    uci: solution[0] ?? null,
    line: numberedLine(turnOf(position), sanLine(position, solution.slice(0, PRINTED_PLIES))),
    inGame: gameWords(star),
    note,
    origin: starOrigin(star),
  };
}

export async function homeworkFile(session: Session, lesson: Lesson, solver: Solver): Promise<LessonFile> {
  const tasks = (await answerStars(session, starsOf(lesson), solver)).map(homeworkTask);
  const text = homeworkPage(lesson.name, tasks, JSON.parse(await session.host.readAsset('pieces')));
  return { name: fileNameFor(lesson.name, 'lesson', 'html'), text };
}

/** `part` counts from 1, and gives as many positions as fit one study. Without it the file has them all. */
export async function lessonStudyFile(
  session: Session,
  lesson: Lesson,
  solver: Solver,
  part?: number,
): Promise<LessonFile> {
  const parts = Math.ceil(starsOf(lesson).length / STUDY_CHAPTERS);
  if (part && part > parts) throw new Problem({ code: 'noSuchStudyPart', parts });
  const first = part ? (part - 1) * STUDY_CHAPTERS : 0;
  const stars = await answerStars(session, lesson.stars.slice(first, part && first + STUDY_CHAPTERS), solver);
  const chapters = stars.map(
    (star, index): Chapter => ({
      ...star,
      name: `${first + index + 1}. ${starOrigin(star) ?? lesson.name}`,
      tags: { StudyName: lesson.name },
      task: [taskOf(star)],
    }),
  );
  const name = fileNameFor(lesson.name, 'lesson', part && parts > 1 ? `${part}.pgn` : 'pgn');
  return { name, text: studyFile(session, chapters) };
}
