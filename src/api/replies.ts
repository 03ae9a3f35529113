// The parts of replies that pages pass around by name. Pages may import only types of the code behind the routes.

export type { LiveRequest, OpenedGame } from '../app/analysis/review.ts';
export type { Goals } from '../app/coaching/goals.ts';
export type { Home, LastGame } from '../app/coaching/home.ts';
export type { PlayerCoaching, PlayerGrades } from '../app/coaching/patterns.ts';
export type { ShownAccount } from '../app/intake/accounts.ts';
export type { Arrival } from '../app/intake/arrivals.ts';
export type { Remark } from '../app/intake/intake.ts';
export type { Pair } from '../app/intake/pairs.ts';
export type { Restored } from '../app/library/backup.ts';
export type { Copy } from '../app/library/set-aside.ts';
export type { GameInRepertoire } from '../app/openings/in-game.ts';
export type { RepertoireOverview } from '../app/openings/overview.ts';
export type { Openings } from '../app/openings/tree.ts';
export type { PlayerOverview } from '../app/players/overview.ts';
export type { CardAnswer } from '../app/practice/answers.ts';
export type { Course, LessonRow } from '../app/practice/course.ts';
export type { Shelf } from '../app/practice/lessons.ts';
export type { Results } from '../app/practice/record.ts';
export type { ShownSession } from '../app/practice/sessions.ts';
export type { Recap, Week } from '../app/practice/week.ts';
export type { Status } from '../app/status.ts';
export type { PlayerProfile } from '../coaching/profile/shown.ts';
export type { Routes } from './api.ts';
export type { Failure } from './failure.ts';
