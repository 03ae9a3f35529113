import { isLast } from '../play-out.ts';
import type { MotifEntry } from './entry.ts';

export const mate: MotifEntry<'mate'> = {
  name: 'mate',
  code: 1,
  habit: { you: 'allow forced mates', other: 'allows forced mates' },
  advice: 'When pieces gather near your king, play through every check your opponent would have before you move.',
  detect: (line, index) => (line.mates && isLast(line, index) ? {} : undefined),
};
