import { resolve } from 'node:path';
import type { Command } from 'commander';
import { homeworkFile, lessonStudyFile } from '../../../app/lesson-files.ts';
import { lessonCalled, shelfOf } from '../../../app/lessons.ts';
import { withReasons } from '../../../app/reasons.ts';
import type { Session } from '../../../app/session.ts';
import type { Lesson } from '../../../training/lesson.ts';
import type { EngineFlags, GlobalFlags, ScaleFlag } from '../options.ts';
import { isFile, writeTo } from '../output.ts';
import { printResult } from '../terminal.ts';
import { lessonText, shelfText } from '../views/lessons.ts';
import { withSession } from '../with-session.ts';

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
  const { name, text } = await withReasons(session.host, session.tell, (reasons, liveEngine) => {
    const solver = { reasons, liveEngine, scale };
    return format === 'study' ? lessonStudyFile(session, lesson, solver, part) : homeworkFile(session, lesson, solver);
  });
  const file = output ?? (process.stdout.isTTY || json ? name : '-');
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
