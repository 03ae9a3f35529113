import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../../test/support/program.ts';
import { type Copies, patternsOn } from './libraries.ts';
import { type BySide, onBothSides, type Program } from './sides.ts';

export interface Comparison {
  name: string;
  differences: string[];
}

/** Reasons are meant to get better, and so is the guess at close calls. Everything else in a review must stay. */
const REASONS = new Set(['explanation', 'motifs', 'missedMotifs']);

function withoutEstimates(key: string, value: unknown): unknown {
  if (REASONS.has(key)) return undefined;
  return key === 'marks' && Array.isArray(value) ? value.filter((mark) => mark !== 'close call') : value;
}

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
    return JSON.parse(readFileSync(file, 'utf8'), withoutEstimates);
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

async function comparePatterns(sides: BySide<Program>, library: Copies): Promise<string[]> {
  const { release, checkout } = await onBothSides(async (side) =>
    JSON.parse(await sides[side].run(patternsOn(side, library)), comparable),
  );
  return jsonDifferences(release, checkout);
}

export const compareResults = async (sides: BySide<Program>, library: Copies): Promise<Comparison[]> => [
  await compareExport(sides, library),
  { name: 'patterns', differences: await comparePatterns(sides, library) },
];
