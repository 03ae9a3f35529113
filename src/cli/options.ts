import { COLORS } from 'chessops/types';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseTypedDate } from '../chess/date.ts';
import { EFFORTS, type Effort } from '../chess/evaluation.ts';
import { OUTCOMES } from '../chess/game.ts';
import { SPEEDS, type Speed } from '../chess/time-control.ts';
import { MOST_WORKERS, type PoolSettings } from '../engine/pool.ts';
import { SCALES, type Scale } from '../grading/labels.ts';
import type { GameFilter } from '../store/filter.ts';

export interface GlobalFlags {
  data?: string;
  json?: boolean;
}
export type EngineFlags = Pick<PoolSettings, 'engine' | 'syzygy' | 'workers'>;
export type AnalysisFlags = EngineFlags & { effort: Effort };
export type FilterFlags = GameFilter & { player?: string; casual?: boolean };
export type ScaleFlag = { scale: Scale };

export const wholeNumber =
  (least: number, most = 1_000_000_000) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

export function date(text: string): string {
  const parsed = parseTypedDate(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError('Give a date as 2025, 2025-03 or 2025-03-31.');
}

function speeds(text: string, earlier: Speed[] = []): Speed[] {
  const named = text.split(',').map((name) => SPEEDS.find((speed) => speed === name.trim().toLowerCase()));
  if (named.every((speed) => speed !== undefined)) return [...earlier, ...named];
  throw new InvalidArgumentError(`Choose from ${SPEEDS.join(', ')}.`);
}

export const ENGINE_OPTIONS = [
  new Option('--workers <n>', 'how many engines run at once (default: one for each core)').argParser(
    wholeNumber(1, MOST_WORKERS),
  ),
  new Option('--engine <path>', 'a UCI engine (default: the embedded Stockfish)'),
  new Option('--syzygy <dir>', 'tablebases, for an engine that reads them'),
];
export const ANALYSIS_OPTIONS = [
  new Option('--effort <effort>', 'how hard to search').choices(EFFORTS).default('standard'),
  ...ENGINE_OPTIONS,
];
export const SCALE_OPTION = new Option('--scale <scale>', 'how to grade').choices(SCALES).default('centipawn');
export const USE_EVALS_OPTION = new Option('--use-evals', "take the file's [%eval] comments as the analysis");
export const OUTPUT_OPTION = new Option('-o, --output <file>', 'write to this file instead of standard output');

export const FILTER_OPTIONS = [
  new Option('--player <name>', 'whose games, in any letter case'),
  new Option('--since <date>', 'from this year, month or day').argParser(date),
  new Option('--until <date>', 'up to and including this year, month or day').argParser(date),
  new Option('--speed <list>', `any of ${SPEEDS.join(', ')}`).argParser(speeds),
  new Option('--color <color>', "the player's side").choices(COLORS),
  new Option('--result <result>', "the player's result").choices(OUTCOMES),
  new Option('--opening <name>', "part of the opening's name, or an ECO code"),
  new Option('--search <text>', 'part of a name, an opening or an event'),
  new Option('--rated', 'only games known to be rated').conflicts('casual'),
  new Option('--casual', 'only games known not to be'),
  new Option('--last <n>', 'only the newest so many').argParser(wholeNumber(1)),
].map((option) => option.helpGroup('Filters:'));

export function filterOf(flags: FilterFlags): GameFilter {
  const { since, until, speed, color, result, opening, search, last } = flags;
  return { since, until, speed, color, result, opening, search, last, rated: flags.casual ? false : flags.rated };
}

export const engineOf = ({ engine, syzygy, workers }: EngineFlags): PoolSettings => ({ engine, syzygy, workers });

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
