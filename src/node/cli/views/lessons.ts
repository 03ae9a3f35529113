import type { Shelf } from '../../../app/lessons.ts';
import { answerOf, type Lesson, originOf, type Star, taskOf } from '../../../training/lesson.ts';
import { count } from '../../../wording.ts';
import { heading, table, wrap } from '../layout.ts';
import { paint } from '../terminal.ts';

const INDENT = '    ';

function starText(star: Star, index: number): string {
  const answer = answerOf(star);
  const details = [answer && `Answer: ${answer}`, star.note && `Note: ${star.note}`, originOf(star)];
  return [
    wrap(taskOf(star), INDENT, `${index + 1}. `.padStart(INDENT.length)),
    ...details.flatMap((detail) => (detail ? wrap(detail, INDENT) : [])),
    INDENT + paint.dim(star.fen),
  ].join('\n');
}

export const lessonText = ({ name, stars }: Lesson): string =>
  [`${heading(name)}  ${count(stars.length, 'position')}`, ...stars.map(starText)].join('\n\n');

export function shelfText({ lessons, stars }: Shelf): string {
  if (lessons.length + stars.length === 0)
    return 'No lessons or stars. Star a position in the app, which `pawnprint` opens.';
  const rows = lessons.map((lesson) => [lesson.id, lesson.name, lesson.stars.length]);
  return [
    heading('Lessons'),
    rows.length > 0 ? table(['Number', 'Name', 'Positions'], rows, 2) : 'None yet.',
    heading('Stars'),
    stars.map(starText).join('\n\n') || 'None yet.',
  ].join('\n\n');
}
