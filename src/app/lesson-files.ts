import { numbered, numberedLine, sanLine, turnOf } from '../chess/notation.ts';
import { startPosition } from '../chess/position.ts';
import { STUDY_CHAPTERS } from '../choices/formats.ts';
import type { Chapter } from '../export/study.ts';
import { isError, labelInWords } from '../grading/labels.ts';
import { Problem } from '../problem.ts';
import { type HomeworkTask, homeworkPage } from '../report/homework.ts';
import { type Lesson, originOf, type Star, taskOf } from '../training/lesson.ts';
import { fileNameFor } from './file-name.ts';
import type { Session } from './session.ts';
import { type AnsweredStar, answerStars, type Solver } from './star-answers.ts';
import { studyFile } from './study.ts';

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
    origin: originOf(star),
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
      name: `${first + index + 1}. ${originOf(star) ?? lesson.name}`,
      tags: { StudyName: lesson.name },
      task: [taskOf(star)],
    }),
  );
  const name = fileNameFor(lesson.name, 'lesson', part && parts > 1 ? `${part}.pgn` : 'pgn');
  return { name, text: studyFile(session, chapters) };
}
