import { count, figure } from '../wording.ts';
import { failure, note } from './words.ts';

type Most = { most: number };

export const LESSON_NOTICES = {
  noSuchStar: () => failure('notFound', 'There is no such star.', 'It may have been removed. Star the position again.'),
  tooManyStars: ({ most }: Most) =>
    failure('input', `A library holds up to ${count(most, 'star')}.`, 'Remove some that you no longer need.'),
  tooManyLessons: ({ most }: Most) =>
    failure('input', `A library holds up to ${count(most, 'lesson')}.`, 'Delete some. Their stars stay.'),
  lessonIsFull: ({ name, most }: Most & { name: string }) =>
    failure('input', `"${name}" is full: a lesson holds up to ${count(most, 'position')}.`, 'Begin another.'),
  lessonIsEmpty: ({ name }: { name: string }) =>
    failure('input', `"${name}" has no positions.`, 'Put some stars in it first.'),
  textTooLong: ({ field, length, most }: Most & { field: string; length: number }) =>
    failure('input', `A ${field} holds up to ${count(most, 'character')}.`, `Shorten it by ${figure(length - most)}.`),
  lessonNeedsName: () => failure('input', 'A lesson needs a name.', 'Type one.'),
  lessonNameTaken: ({ name }: { name: string }) =>
    failure('input', `There is a lesson called "${name}" already.`, 'Choose another name.'),
  noSuchStudyPart: ({ parts }: { parts: number }) =>
    failure('notFound', `This lesson fills only ${count(parts, 'study')}.`, 'Ask for an earlier part.'),
  studyTooLong: ({ chapters, most }: Most & { chapters: number }) =>
    note(`This file has ${count(chapters, 'chapter')}, and a Lichess study holds ${most}.`, 'Import it in parts.'),
  studyCutShort: ({ most }: Most) =>
    note(
      `There are more positions than the ${most} that a Lichess study holds, so this has the first ${most}.`,
      'Narrow the filters to reach others.',
    ),
};
