import type { PlayerView } from '../choices/view.ts';
import { loadHistory } from './history.ts';
import type { Session } from './session.ts';

export async function gradesFor(session: Session, view: PlayerView) {
  const { history } = await loadHistory(session.library, view);
  return session.host.runJob('grades', history);
}

export type PlayerGrades = Awaited<ReturnType<typeof gradesFor>>;
