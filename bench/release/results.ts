import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../../test/support/program.ts';
import { dataPath } from '../data.ts';
import { type Copies, patternsOn } from './libraries.ts';
import { type BySide, onBothSides, type Program } from './sides.ts';

export interface Comparison {
  name: string;
  differences: string[];
}

const HISTORY = 'histories/chesscom-750.pgn';
/** Reasons are meant to get better. Everything else in a review must stay. */
const REASONS = new Set(['explanation', 'motifs', 'missedMotifs']);

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** A field that only the checkout has is no difference. */
function jsonDifferences(release: unknown, checkout: unknown, path = ''): string[] {
  if (!isNested(release) || !isNested(checkout) || Array.isArray(release) !== Array.isArray(checkout)) {
    return release === checkout ? [] : [`${path}: ${JSON.stringify(release)} is now ${JSON.stringify(checkout)}`];
  }
  const keys = [...(Array.isArray(release) ? ['length'] : []), ...Object.keys(release)];
  return keys.flatMap((key) => jsonDifferences(release[key], checkout[key], `${path}.${key}`));
}

async function compareExport(sides: BySide<Program>, library: Copies): Promise<Comparison> {
  const { release, checkout } = await onBothSides(async (side) => {
    const file = join(newFolder(), 'export');
    await sides[side].run(['export', '--format', 'json', '--output', file, '--data', library[side]]);
    return JSON.parse(readFileSync(file, 'utf8'), (key, value) => (REASONS.has(key) ? undefined : value));
  });
  return { name: 'export, without its reasons', differences: jsonDifferences(release, checkout) };
}

/** What a finding counts must stay. Its words, its test and its place among the others are meant to get better. */
const COUNTED = ['dimension', 'value', 'grade', 'early', 'games', 'moves', 'count', 'rate', 'opponentsRate', 'split'];

function comparable(key: string, value: unknown): unknown {
  if (key === 'verdict' || key === 'notes') return undefined;
  if (!Array.isArray(value)) return value;
  if (key === 'findings' || key === 'strengths')
    return Object.fromEntries(value.map((finding) => [finding.id, COUNTED.map((field) => finding[field])]));
  return key === 'repeats' ? Object.fromEntries(value.map((repeat) => [`${repeat.fen} ${repeat.uci}`, repeat])) : value;
}

async function comparePatterns(sides: BySide<Program>, library: Copies, args: string[] = []): Promise<string[]> {
  const { release, checkout } = await onBothSides(async (side) =>
    JSON.parse(await sides[side].run([...patternsOn(side, library), ...args]), comparable),
  );
  return jsonDifferences(release, checkout);
}

/** `withHistory` also goes from a file to findings, which analyses 563 games on each side. */
export async function compareResults(
  sides: BySide<Program>,
  library: Copies,
  withHistory: boolean,
): Promise<Comparison[]> {
  const comparisons = [await compareExport(sides, library)];
  comparisons.push({ name: 'patterns', differences: await comparePatterns(sides, library) });
  if (withHistory) {
    const empty = { release: newFolder(), checkout: newFolder() };
    const differences = await comparePatterns(sides, empty, [dataPath(HISTORY), '--effort', 'quick']);
    comparisons.push({ name: `patterns ${HISTORY}`, differences });
  }
  return comparisons;
}
