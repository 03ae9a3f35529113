import type { History } from '../history.ts';

export const gradesOf = (history: History) => ({ games: history.games.length });

export type Grades = ReturnType<typeof gradesOf>;
