import { EVERY_GAME, type PlayerView } from '../choices/view.ts';
import type { Scale } from '../grading/labels.ts';
import { coachingFor, findList } from './coaching.ts';
import { goalsOf } from './goals.ts';
import { gradesFor } from './grades.ts';
import { homeOf } from './home.ts';
import { loadRepertoire } from './openings.ts';
import { overviewOf } from './overview.ts';
import { findPatternsToPractise } from './patterns.ts';
import { playersIn } from './players.ts';
import { type Match, prepareFor } from './prepare.ts';
import type { Reasons } from './reasons.ts';
import { Recent } from './recent.ts';
import type { Session } from './session.ts';

/** Each holds all of its games in memory. */
const TREES_KEPT = 4;

/** The slow reads behind the pages. */
export function keptReadsOf(session: Session, reasons: Reasons) {
  const { library } = session;
  return {
    players: new Recent(library, async (_: null) => playersIn(library, EVERY_GAME)),
    overview: new Recent(library, (scale: Scale) => overviewOf(session, scale)),
    findings: new Recent(library, (view: PlayerView) => findPatternsToPractise(session, view)),
    coaching: new Recent(library, (view: PlayerView) => coachingFor(session, view)),
    grades: new Recent(library, (view: PlayerView) => gradesFor(session, view)),
    repertoire: new Recent(library, (view: PlayerView) => loadRepertoire(session, view), TREES_KEPT),
    preparation: new Recent(library, (match: Match) => prepareFor(session, match, reasons)),
    list: new Recent(library, ([view, id]: [PlayerView, string]) => findList(session, view, id)),
    home: new Recent(library, (view: PlayerView) => homeOf(session, view)),
    goals: new Recent(library, (view: PlayerView) => goalsOf(session, view)),
  };
}

export type KeptReads = ReturnType<typeof keptReadsOf>;
