// The built-in lessons beside the user's own, as one list with the player's progress.

import { at } from '../../at.ts';
import { fenOf, startPosition } from '../../chess/position.ts';
import type { PlayerView } from '../../choices/view.ts';
import { consequenceInWords } from '../../explain/words/tactics.ts';
import type { Counted } from '../../history/lists.ts';
import { type BuiltIn, isBuiltIn, LESSON_LISTS } from '../../practice/built-in.ts';
import type { ClockDrill } from '../../practice/clock-drills.ts';
import {
  endgameStars,
  endgamesToOffer,
  ideasToOffer,
  SOLVED_FOR_AN_IDEA,
  solvedOfIdea,
  unsolved,
} from '../../practice/course.ts';
import { ENDGAME_NAMES, isEndgame } from '../../practice/endgames/course.ts';
import { exercisesFor, tacticOf } from '../../practice/fresh/exercises.ts';
import { IDEAS, isIdea } from '../../practice/fresh/ideas.ts';
import type { Lesson, LessonId, Star } from '../../practice/lesson.ts';
import { aimFor } from '../../practice/rating.ts';
import { positionOf } from '../../practice/search.ts';
import { TEACHINGS } from '../../practice/words/lessons.ts';
import { loadAttempts } from '../../store/practice.ts';
import type { Session } from '../session.ts';
import { askedIn, shippedExercises } from './fresh.ts';
import { lessonWithId, shelfOf } from './lessons.ts';
import { cachedNeeds, practiceRating } from './needs.ts';

export interface LessonRow {
  id: LessonId;
  name: string;
  group: 'own' | 'tactics' | 'endgames';
  /** Positions solved at the first try. */
  solved: number;
  of: number;
  /** The player's errors that it is about. */
  cases: Counted;
}

export interface Course {
  lessons: LessonRow[];
  /** An idea, and an ending if one is left, that the player's games call for. */
  offered: BuiltIn[];
  clock: ClockDrill | null;
}

export async function courseOf(session: Session, view: PlayerView): Promise<Course & { revision: number }> {
  const [{ revision, value: needs }, shelf] = [await cachedNeeds(session, view), shelfOf(session)];
  const attempts = loadAttempts(session.library, view.player.keys);
  const rating = await practiceRating(session, view.player, attempts);
  const progressIn = (stars: Star[]) => ({ solved: stars.length - unsolved(stars, attempts).length, of: stars.length });
  const about = (id: BuiltIn) => ({
    id,
    name: TEACHINGS[id].name,
    cases: { count: needs.cases[id]?.length ?? 0, list: `${LESSON_LISTS}${id}` },
  });
  const lessons = [
    ...shelf.lessons.map(({ id, name, stars }): LessonRow => {
      const asked = shelf.stars.filter((star) => stars.includes(star.id) && !startPosition(star.fen).isEnd());
      return { id, name, group: 'own', cases: { count: 0, list: '' }, ...progressIn(asked) };
    }),
    ...IDEAS.map((id): LessonRow => {
      const solved = Math.min(SOLVED_FOR_AN_IDEA, solvedOfIdea(id, attempts));
      return { ...about(id), group: 'tactics', solved, of: SOLVED_FOR_AN_IDEA };
    }),
    ...ENDGAME_NAMES.map((id): LessonRow => ({ ...about(id), group: 'endgames', ...progressIn(endgameStars(id)) })),
  ];
  const offered = [ideasToOffer, endgamesToOffer].flatMap((offer) => offer(needs.cases, attempts, rating).slice(0, 1));
  return { revision, lessons, offered, clock: needs.clock };
}

/** An idea's lesson has no positions of its own: each session chooses them. */
export function lessonToPractise(session: Session, id: LessonId): Lesson {
  if (!isBuiltIn(id)) return lessonWithId(session, id);
  return { id, name: TEACHINGS[id].name, stars: isEndgame(id) ? endgameStars(id) : [] };
}

const PRINTED = 6;

/** For paper or a study, an idea gets positions that suit the player. */
export async function lessonToShare(session: Session, { player }: PlayerView, id: LessonId): Promise<Lesson> {
  const lesson = lessonToPractise(session, id);
  if (!isBuiltIn(id) || !isIdea(id)) return lesson;
  const attempts = loadAttempts(session.library, player.keys);
  const wanted = {
    idea: id,
    difficulty: aimFor(await practiceRating(session, player, attempts)),
    asked: askedIn(attempts),
  };
  const stars = exercisesFor(await shippedExercises(session.host), wanted, PRINTED).map((exercise, index): Star => {
    const [{ line }, tactic] = [exercise, tacticOf(exercise)];
    const task = tactic?.line.mates ? `Mate in ${(line.length + 1) / 2}.` : 'Win material.';
    const question = index === 0 ? `${TEACHINGS[id].sentences[0]} ${task}` : task;
    const note = tactic ? `There is ${consequenceInWords(tactic)}.` : '';
    return { id: index, fen: fenOf(positionOf(exercise)), source: null, question, note, answer: at(line, 0) };
  });
  return { ...lesson, stars };
}
