// The lessons that ship with Pawnprint: one for each tactical idea, and the endgame course.

import { ENDGAME_NAMES, type Endgame } from './endgames/course.ts';
import { IDEAS, type Idea } from './fresh/ideas.ts';

export type BuiltIn = Idea | Endgame;

export const BUILT_IN: readonly BuiltIn[] = [...IDEAS, ...ENDGAME_NAMES];

export const isBuiltIn = (id: string | number): id is BuiltIn => BUILT_IN.some((each) => each === id);

/** Before a lesson's id, it names the list of the player's own errors that the lesson is about. */
export const LESSON_LISTS = 'lesson/';
