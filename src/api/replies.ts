// The parts of replies that pages pass around by name. Pages may import only types of the code behind the routes.

export type { ShownAccount } from '../app/accounts.ts';
export type { Arrival } from '../app/arrivals.ts';
export type { Restored } from '../app/backup.ts';
export type { PlayerCoaching } from '../app/coaching.ts';
export type { Goals } from '../app/goals.ts';
export type { PlayerGrades } from '../app/grades.ts';
export type { Home, LastGame } from '../app/home.ts';
export type { Remark } from '../app/intake.ts';
export type { Shelf } from '../app/lessons.ts';
export type { LiveLine, LiveRequest } from '../app/live-lines.ts';
export type { Openings } from '../app/openings.ts';
export type { PlayerOverview } from '../app/overview.ts';
export type { Pair } from '../app/pairs.ts';
export type { Answer, ShownSitting } from '../app/practice.ts';
export type { OpenedGame } from '../app/review.ts';
export type { Copy } from '../app/set-aside.ts';
export type { Status } from '../app/status.ts';
export type { Deck } from '../app/training.ts';
export type { Routes } from './api.ts';
export type { Failure } from './failure.ts';
