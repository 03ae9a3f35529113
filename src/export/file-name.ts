import { startOf } from '../wording.ts';

const LONGEST_NAME = 60;

/** Safe on any system. `plain` stands in for a subject with no letter or digit in it. */
export function fileNameFor(subject: string, plain: string, extension: string): string {
  const name = subject.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return `pawnprint-${startOf(name, LONGEST_NAME) || plain}.${extension}`;
}
