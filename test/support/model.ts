import { parseWeights } from '../../src/human/weights.ts';
import { readWeights } from '../../src/node/weights-file.ts';
import { once } from '../../src/once.ts';

export const weights = once(() => parseWeights(readWeights()));
