import type { Consequence } from '../consequence.ts';
import { opponentOf } from '../facts.ts';
import { movesOf, type Ply } from '../ply.ts';
import { keyMoveOf } from '../tactic-words.ts';
import {
  byContrast,
  deedInWords,
  excess,
  isAmong,
  isCheck,
  isThreat,
  type MoveContrast,
  type ToldLine,
  upTo,
} from './contrast.ts';
import type { CauseEntry } from './entry.ts';
import { hitsPiece, seriousThreatIn } from './serious-threat.ts';

/** A tactic that the line shows, told without its prize, since a longer search may find a defence. */
function pressureIn(likely: Consequence | null): ToldLine | undefined {
  const keyMove = likely && keyMoveOf(likely);
  if (!likely || !keyMove || keyMove.index > 2) return undefined;
  const shown = likely.line.plies.slice(0, keyMove.index + 1);
  return { text: `${movesOf(shown)}, ${keyMove.clause}`, shown };
}

/** Two threats running, the first of them to a piece, where the best line allows fewer. */
function harryingIn(line: readonly Ply[], { played, best }: MoveContrast['theirs']): ToldLine | undefined {
  const [first, second] = played;
  if (!first || !second || ![first, second].every(isThreat) || !hitsPiece(first)) return undefined;
  if (isAmong(first, best) || excess(played, best, isThreat) < 1) return undefined;
  const shown = upTo(line, second);
  const sequel = deedInWords(second, shown[1]);
  if (isCheck(first) && !first.captured) return { text: `${movesOf(shown)}, which ${sequel}`, shown };
  return { text: `${movesOf([first])}, which ${deedInWords(first)}; then ${movesOf(shown.slice(1))} ${sequel}`, shown };
}

export const allowedThreat: CauseEntry<'allowedThreat'> = {
  name: 'allowedThreat',
  isQuiet: true,
  title: 'Gave away the initiative',
  family: 'tactics',
  habit: 'Allowing a strong threat',
  advice: 'Ask what your opponent will attack next. Loose pieces and pawns give them moves that you must answer.',
  detect: byContrast((facts, { theirs }) => {
    const found =
      pressureIn(facts.likely.allowed) ??
      seriousThreatIn(theirs.played, theirs.best) ??
      harryingIn(facts.reply.plies, theirs);
    if (!found) return undefined;
    const text = `This hands ${opponentOf(facts)} the initiative with ${found.text}.`;
    return { text, gist: 'gave away the initiative', about: 'refutation', shown: found.shown };
  }),
};
