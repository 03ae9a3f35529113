import { at } from '../at.ts';
import type { PlayerView } from '../choices/view.ts';
import { reviewGame } from '../explain/review.ts';
import { showMove } from '../patterns/positions.ts';
import { breathe } from '../pause.ts';
import { type Exercise, reportPage } from '../report/page.ts';
import { fileNameFor } from './file-name.ts';
import { gradesFor } from './grades.ts';
import { findPatternsToPractise } from './patterns.ts';
import type { Reasons } from './reasons.ts';
import type { Session } from './session.ts';
import { distinctErrors } from './shown-moves.ts';

const EXERCISES = 9;

export async function reportHtml(session: Session, view: PlayerView, reasons?: Reasons): Promise<string> {
  const { report, practice, period } = await findPatternsToPractise(session, view);
  const grades = await gradesFor(session, view);
  const exercises: Exercise[] = [];
  for (const error of distinctErrors(session.library, practice)) {
    await breathe();
    const { game, analysis } = (await reasons?.explained(error)) ?? error;
    const shown = showMove({ game, analysis }, error.shown);
    if (!shown.best) continue;
    const move = at(reviewGame(game, analysis, view.scale).moves, shown.ply);
    // On paper there is no engine to accept a second good move, so only clear cases are set.
    if (move.label === 'inaccuracy' || !move.explanation || move.marks.includes('close call')) continue;
    if (exercises.push({ ...shown, line: move.bestLine.slice(0, 5), why: move.explanation.text }) === EXERCISES) break;
  }
  return reportPage(report, grades, exercises, period, JSON.parse(await session.host.readAsset('pieces')));
}

export const reportFileName = (player: string): string => fileNameFor(player, 'report', 'html');
