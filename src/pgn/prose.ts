import { withoutControls } from '../wording.ts';
import { withoutBraces } from './tokens.ts';

/** Somebody's words as a comment that reads back unchanged, and passes for neither a command nor a note of ours. */
export const asProse = (text: string): string =>
  withoutBraces(withoutControls(text))
    .replace(/\s+/g, ' ')
    .replaceAll('[%', '[ %')
    .replaceAll('(Pawnprint:', '(Pawnprint :')
    .trim();
