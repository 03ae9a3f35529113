// The story's first sentence: how the game went before its deciding moment.

import { at } from '../at.ts';
import { isError } from '../grading/labels.ts';
import { capitalise } from '../wording.ts';
import { scoresFor } from './deciding.ts';
import { EDGE_CP, standingInWords, WINNING_CP, WON_CP } from './standing.ts';
import { moveName, numberAt, personOf, type Tale } from './tale.ts';

/** In plies. A lead that began later than this before the moment is part of the moment. */
const LEAST_SPELL = 3;

const middleOf = (a: number, b: number, c: number): number => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** A score that stands for one position only is a chance that went by, and no part of the course of the game. */
const heldScores = (scores: readonly number[]): number[] =>
  scores.map((cp, index) => middleOf(scores[Math.max(0, index - 1)] ?? cp, cp, scores[index + 1] ?? cp));

/** The move that began a spell in the lead or behind, as words after "took the lead" or "fell behind". */
function startOfSpell(tale: Tale, since: number, isAhead: boolean): string {
  const move = tale.moves[since - 1];
  const isCause = move && isError(move.label) && isAhead === (move.color !== tale.teller.color);
  if (!isCause) return `at move ${numberAt(tale, since)}`;
  return isAhead ? `after ${personOf(tale, move.color).whose} ${moveName(move)}` : `with ${moveName(move)}`;
}

export function courseUpTo(tale: Tale, position: number): string {
  const { name, was } = personOf(tale, tale.teller.color);
  const [who, move] = [capitalise(name), `move ${numberAt(tale, position)}`];
  const scores = scoresFor(tale.course, tale.teller.color).slice(0, position + 1);
  const [now, held] = [at(scores, position), heldScores(scores)];
  const [standing, side] = [standingInWords(now), Math.abs(now) < EDGE_CP ? 0 : Math.sign(now)];
  const byThen = side === 0 ? `by ${move} the game was level` : `by ${move} ${name} ${was} ${standing}`;
  const [peak, trough] = [Math.max(...held), Math.min(...held)];
  const earlier = (cp: number) => `${who} ${was} ${standingInWords(cp)} at move ${numberAt(tale, held.indexOf(cp))}`;
  if (peak >= WON_CP && trough <= -WON_CP) return `The lead changed hands, and ${byThen}.`;
  if (peak >= WON_CP && side <= 0) return `${earlier(peak)}, but ${byThen}.`;
  if (trough <= -WON_CP && side >= 0) return `${earlier(trough)}, but ${byThen}.`;
  const since = held.findLastIndex((cp) => cp * side < EDGE_CP) + 1;
  if (side !== 0 && since === 0) return `${who} ${was} ${side > 0 ? 'ahead' : 'behind'} from the start, and ${byThen}.`;
  if (side !== 0 && position - since >= LEAST_SPELL)
    return `${who} ${side > 0 ? 'took the lead' : 'fell behind'} ${startOfSpell(tale, since, side > 0)}, and ${byThen}.`;
  const chance = scores.slice(0, -LEAST_SPELL).findIndex((cp) => Math.abs(cp) >= WINNING_CP);
  if (chance >= 0) {
    const misser = personOf(tale, at(tale.moves, chance).color).name;
    return `${capitalise(misser)} let a winning chance go at move ${numberAt(tale, chance)}, and ${byThen}.`;
  }
  if (side !== 0) return `The game was close for a time, but ${byThen}.`;
  return `The game was ${Math.max(peak, -trough) < EDGE_CP ? 'level' : 'close'} up to ${move}.`;
}
