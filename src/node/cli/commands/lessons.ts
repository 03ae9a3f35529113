import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withReasons } from '../../../app/analysis/reasons.ts';
import { homeworkFile, lessonStudyFile } from '../../../app/practice/files.ts';
import { lessonCalled, type Shelf, shelfOf } from '../../../app/practice/lessons.ts';
import type { Session } from '../../../app/session.ts';
import { type Lesson, type Star, starAnswerOf, starOrigin, taskOf } from '../../../practice/lesson.ts';
import { count } from '../../../wording.ts';
import { heading, table, wrap } from '../layout.ts';
import type { EngineFlags, GlobalFlags, ScaleFlag } from '../options.ts';
import { fileFor, isFile, writeTo } from '../output.ts';
import { showChecking } from '../reasons.ts';
import { paint, printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

const INDENT = '    ';

function starText(star: Star, index: number): string {
  const answer = starAnswerOf(star);
  const details = [answer && `Answer: ${answer}`, star.note && `Note: ${star.note}`, starOrigin(star)];
  return [
    wrap(taskOf(star), INDENT, `${index + 1}. `.padStart(INDENT.length)),
    ...details.flatMap((detail) => (detail ? wrap(detail, INDENT) : [])),
    INDENT + paint.dim(star.fen),
  ].join('\n');
}

const lessonText = ({ name, stars }: Lesson): string =>
  [`${heading(name)}  ${count(stars.length, 'position')}`, ...stars.map(starText)].join('\n\n');

function shelfText({ lessons, stars }: Shelf): string {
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

type Flags = GlobalFlags &
  EngineFlags &
  ScaleFlag & { format: 'text' | 'homework' | 'study'; part?: number; output?: string };

function misuseOf({ format, part, output, json }: Flags, called: string | undefined): string | undefined {
  if (part !== undefined && format !== 'study') return '--part needs --format study';
  if (format === 'text') return output === undefined ? undefined : '--output needs --format homework or study';
  if (called === undefined) return `--format ${format} needs a lesson's number or name`;
  return json && output === '-' ? '--json cannot be used with --output -' : undefined;
}

async function writeLesson(session: Session, lesson: Lesson, { format, part, output, json, scale }: Flags) {
  const { name, text } = await withReasons(session, (reasons, liveEngine) => {
    showChecking(reasons);
    const solver = { reasons, liveEngine, scale };
    return format === 'study' ? lessonStudyFile(session, lesson, solver, part) : homeworkFile(session, lesson, solver);
  });
  const file = fileFor({ output, json }, name);
  await writeTo(file, [text]);
  if (isFile(file)) await printResult(json, { file: resolve(file) }, (safe) => `Wrote ${safe.file}.`);
}

export function run(flags: Flags, [called]: string[], command: Command): Promise<void> {
  const misuse = misuseOf(flags, called);
  if (misuse) command.error(`error: ${misuse}`);
  return withSession(flags, async (session) => {
    if (called === undefined) return printResult(flags.json, shelfOf(session), shelfText);
    const lesson = lessonCalled(session, called);
    return flags.format === 'text' ? printResult(flags.json, lesson, lessonText) : writeLesson(session, lesson, flags);
  });
}
