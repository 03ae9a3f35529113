import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../../test/support/program.ts';
import { dataPath } from '../data.ts';
import type { Copies } from './libraries.ts';
import { type BySide, onBothSides, type Program } from './sides.ts';

export interface Comparison {
  name: string;
  differences: string[];
}

const FORMATS = ['pgn', 'csv', 'moves-csv', 'json', 'study'];
const HISTORY = 'histories/chesscom-750.pgn';
const CONTEXT_BYTES = 40;

function byteDifferences({ release, checkout }: BySide<Buffer>): string[] {
  if (release.length === 0) return ['the release wrote nothing to compare with'];
  if (release.equals(checkout)) return [];
  const mismatch = release.findIndex((byte, index) => byte !== checkout[index]);
  const first = mismatch < 0 ? release.length : mismatch;
  const around = (bytes: Buffer) =>
    JSON.stringify(bytes.subarray(Math.max(0, first - CONTEXT_BYTES), first + CONTEXT_BYTES).toString());
  return [`at byte ${first}, ${around(release)} is now ${around(checkout)}`];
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

async function compareExport(sides: BySide<Program>, library: Copies, format: string): Promise<Comparison> {
  const files = await onBothSides(async (side) => {
    const file = join(newFolder(), 'export');
    await sides[side].run(['export', '--format', format, '--output', file, '--data', library[side]]);
    return readFileSync(file);
  });
  return { name: `export --format ${format}`, differences: byteDifferences(files) };
}

async function comparePatterns(sides: BySide<Program>, library: Copies, args: string[] = []): Promise<string[]> {
  const { release, checkout } = await onBothSides(async (side) =>
    JSON.parse(await sides[side].run(['patterns', ...args, '--json', '--data', library[side]])),
  );
  return jsonDifferences(release, checkout);
}

/** `withHistory` also goes from a file to findings, which analyses 563 games on each side. */
export async function compareResults(
  sides: BySide<Program>,
  library: Copies,
  withHistory: boolean,
): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const format of FORMATS) comparisons.push(await compareExport(sides, library, format));
  comparisons.push({ name: 'patterns', differences: await comparePatterns(sides, library) });
  if (withHistory) {
    const empty = { release: newFolder(), checkout: newFolder() };
    const differences = await comparePatterns(sides, empty, [dataPath(HISTORY), '--effort', 'quick']);
    comparisons.push({ name: `patterns ${HISTORY}`, differences });
  }
  return comparisons;
}
