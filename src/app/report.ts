import { at } from '../at.ts';
import type { PlayerView } from '../choices/view.ts';
import { reviewGame } from '../explain/review.ts';
import { showMoment } from '../patterns/moments.ts';
import { type MoveRef, showMove } from '../patterns/positions.ts';
import type { PatternReport } from '../patterns/report.ts';
import { breathe } from '../pause.ts';
import { detailOf, type Explain, positionOf } from '../report/detail.ts';
import { LONGEST_NAME } from '../report/figure.ts';
import { reportPage } from '../report/page.ts';
import type { Exercise } from '../report/practice.ts';
import { clipped } from '../wording.ts';
import { fileNameFor } from './file-name.ts';
import { gradesFor } from './grades.ts';
import { gameOpener } from './open-games.ts';
import { findPatternsToPractise } from './patterns.ts';
import type { Reasons } from './reasons.ts';
import { firstPageOf } from './report-first-page.ts';
import type { Session } from './session.ts';
import { distinctErrors } from './shown-moves.ts';

const EXERCISES = 9;

/** As the review does, it asks the engine for the reasons that an analysis lacks. */
function explainer(session: Session, { player }: PlayerView, report: PatternReport, reasons?: Reasons): Explain {
  const { evaluator, isReader, scale } = report;
  const open = gameOpener(session, player, evaluator);
  return async (ref) => {
    await breathe();
    const opened = open(ref.gameId);
    if (!opened) return null;
    const { side, playedAt } = opened;
    return showMoment((await reasons?.explained(opened)) ?? opened, ref, { side, playedAt, isReader, scale });
  };
}

/** A position that is `drawn` with its arrows has been given away, and is set only if there is no other. */
async function exercisesFrom(
  { library }: Session,
  { scale }: PlayerView,
  practice: readonly MoveRef[],
  drawn: ReadonlySet<string>,
  reasons?: Reasons,
): Promise<Exercise[]> {
  const [fresh, givenAway]: [Exercise[], Exercise[]] = [[], []];
  for (const error of distinctErrors(library, practice)) {
    const isDrawn = drawn.has(positionOf(error.shown));
    if (isDrawn && fresh.length > 0) continue;
    await breathe();
    const { game, analysis } = (await reasons?.explained(error)) ?? error;
    const shown = showMove({ game, analysis }, error.shown);
    if (!shown.best) continue;
    const move = at(reviewGame(game, analysis, scale).moves, shown.ply);
    // On paper there is no engine to accept a second good move, so only clear cases are set.
    if (move.label === 'inaccuracy' || !move.explanation || move.marks.includes('close call')) continue;
    (isDrawn ? givenAway : fresh).push({ ...shown, line: move.bestLine.slice(0, 5), why: move.explanation.text });
    if (fresh.length === EXERCISES) break;
  }
  return fresh.length > 0 ? fresh : givenAway.slice(0, EXERCISES);
}

export async function reportHtml(session: Session, asked: PlayerView, reasons?: Reasons): Promise<string> {
  // The games are found by the player's keys, so the name only changes the sentences.
  const view = { ...asked, player: { ...asked.player, name: clipped(asked.player.name, LONGEST_NAME) } };
  const findings = await findPatternsToPractise(session, view);
  const { report, practice } = findings;
  const explain = explainer(session, view, report, reasons);
  const first = { ...(await firstPageOf(session, view, findings, explain)), player: asked.player.name };
  const detail = await detailOf(report, first, explain);
  const exercises = await exercisesFrom(session, view, practice, detail.drawn, reasons);
  const grades = await gradesFor(session, view);
  return reportPage({ first, report, detail, exercises, grades }, JSON.parse(await session.host.readAsset('pieces')));
}

export const reportFileName = (player: string): string => fileNameFor(player, 'report', 'html');
