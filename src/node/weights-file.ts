import { readFileSync } from 'node:fs';
import type { WeightsFile } from '../app/analysis/human-model.ts';
import { codeOf, messageOf, Problem } from '../problem.ts';
import { packageFile } from './package-file.ts';

export function readWeights(): Uint8Array {
  try {
    return readFileSync(packageFile('model/human.bin'));
  } catch (error) {
    const detail = codeOf(error) === 'ENOENT' ? 'its file is missing' : messageOf(error);
    throw new Problem({ code: 'modelUnusable', detail });
  }
}

export const WEIGHTS_FILE: WeightsFile = { read: async () => readWeights(), isAtHand: async () => true };
