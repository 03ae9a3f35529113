import type { PlayerView } from '../choices/view.ts';
import type { Notice } from '../notices/notice.ts';
import type { Grades } from '../patterns/grades/grades.ts';
import { isOnOneScale } from '../patterns/history.ts';
import { loadHistory } from './history.ts';
import type { Session } from './session.ts';

export interface PlayerGrades extends Grades {
  /** What was left out. */
  notes: string[];
}

export async function gradesFor(session: Session, view: PlayerView): Promise<PlayerGrades> {
  const { history, leftOut } = await loadHistory(session.library, view);
  const grades = await session.host.runJob('grades', history);
  const [decided, efforts] = [grades.decidedMoves, [...new Set(history.games.map(({ effort }) => effort))]];
  // Reasons change no label.
  const notes: Notice[] = leftOut.filter(({ code }) => code !== 'withoutReasons');
  if (decided > 0) notes.push({ code: 'decidedMoves', decided, moves: decided + grades.overall.own.moves });
  if (efforts.length > 1) notes.push({ code: 'mixedEfforts', efforts, isOnOneScale: isOnOneScale(history) });
  return { ...grades, notes: notes.map((notice) => session.say(notice)) };
}
