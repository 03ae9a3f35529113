import { type Command, InvalidArgumentError, Option } from 'commander';
import { MOST_WORKERS } from '../../analysis/analyst.ts';
import { EFFORTS, type Effort } from '../../chess/evaluation.ts';
import { type Typed, wholeNumber } from '../../choices/filters.ts';
import { CHECK_SCOPES, type CheckScope } from '../../choices/formats.ts';
import { SCALES, type Scale } from '../../grading/labels.ts';
import { encodingNamed } from '../../sources/encodings.ts';
import type { EngineOptions } from '../engine-program.ts';

export interface GlobalFlags {
  data?: string;
  json?: boolean;
}
export type EngineFlags = EngineOptions & { workers?: number };
export type AnalysisFlags = EngineFlags & { effort: Effort };
export type ReadingFlags = { useEvals?: boolean; encoding?: string };
export type ReasonsFlag = { reasons: boolean };
export type CheckFlag = { check: CheckScope };
export type SettleFlag = { settle: boolean };
export type ScaleFlag = { scale: Scale };

export const parserFor =
  <Value>({ parse, expected }: Typed<Value>) =>
  (text: string): Value => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(`${expected}.`);
    return value;
  };

export const whole = (least: number, most?: number) => parserFor(wholeNumber(least, most));

export const ENGINE_OPTIONS = [
  new Option('--workers <n>', 'how many engines run at once (default: one for each core)').argParser(
    whole(1, MOST_WORKERS),
  ),
  new Option('--engine <path>', 'a UCI engine (default: the embedded Stockfish)'),
  new Option('--syzygy <dir>', 'tablebases, for an engine that reads them'),
];
export const ANALYSIS_OPTIONS = [
  new Option('--effort <effort>', 'how hard to search').choices(EFFORTS).default('standard'),
  ...ENGINE_OPTIONS,
];
export const SCALE_OPTION = new Option('--scale <scale>', 'how to grade').choices(SCALES).default('centipawn');
export const READING_OPTIONS = [
  new Option('--use-evals', "take the file's [%eval] comments as the analysis"),
  new Option(
    '--encoding <name>',
    'the code page of files that are not UTF-8 or UTF-16 (needed unless they look Western)',
  ).argParser(parserFor({ parse: encodingNamed, expected: 'Give a code page such as windows-1251 or iso-8859-2' })),
];
export const REASONS_OPTION = new Option(
  '--no-reasons',
  "do not ask the engine to check errors, or to explain a file's scores or older analyses",
);
export const checkOption = (usual: CheckScope): Option =>
  new Option('--check <which>', 'the errors to search deeply, at a few seconds each; key is the key moments')
    .choices(CHECK_SCOPES)
    .default(usual);
export const SETTLE_OPTION = new Option('--no-settle', 'do not go on to search the positions that games share');
export const OUTPUT_OPTION = new Option('-o, --output <file>', 'write to this file instead of standard output');

interface CommandSpec<Flags> {
  summary: string;
  options?: Option[];
  examples: string[];
  /** Imported only when it runs, so that each command starts with just the code it needs. */
  load: () => Promise<{ run: (flags: Flags, operands: string[], command: Command) => Promise<void> }>;
}

export function define<Flags>(
  command: Command,
  { summary, options = [], examples, load }: CommandSpec<Flags>,
): Command {
  for (const option of options) command.addOption(option);
  return command
    .description(summary)
    .addHelpText('after', `\nExamples:\n${examples.map((example) => `  pawnprint ${example}`).join('\n')}`)
    .action(async () => (await load()).run(command.optsWithGlobals() as Flags, command.args, command));
}
