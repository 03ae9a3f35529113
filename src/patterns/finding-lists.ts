import type { History } from './history.ts';
import type { Lists } from './lists.ts';

export function countFindingList(_history: History, _id: string, _lists: Lists): void {}
