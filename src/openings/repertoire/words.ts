// The same on the page and in the terminal.

import type { Person } from '../../explain/person.ts';
import { isError, labelInWords, type MoveLabel } from '../../grading/labels.ts';
import { count, figure, listOf, times, wholePercent } from '../../wording.ts';
import type { PeerMoves } from '../peers.ts';
import { lineInWords, pawnsInWords, scoringInWords } from '../words.ts';
import type { Departure, Lapse } from './departures.ts';
import type { Gap } from './gaps.ts';
import type { RepertoireStep } from './step.ts';
import type { Fit, Suggestion } from './suggest.ts';

/** "3...Nf6", for a move at the end of a line. */
export const moveAfter = (line: readonly string[], san: string): string => lineInWords([...line, san], line.length);

/** `move` is the one that left, with the number that it has in its game. */
export function departureInWords({ by, expected }: Departure, move: string, { You, your, own }: Person): string {
  if (by === 'opponent') return `The opponent left ${your} repertoire first, with ${move}.`;
  return `${You} left ${own} repertoire with ${move}, where it has ${expected.join(' or ')}.`;
}

/** `move` is the last that the repertoire has. */
export const keptInWords = (move: string, { your }: Person): string =>
  `Both sides followed ${your} repertoire as far as ${move}.`;

/** "1 game in 12". */
const oftenInWords = (share: number): string =>
  share > 0.3 ? `${wholePercent(share)} of games` : `1 game in ${figure(Math.round(1 / share))}`;

export function gapInWords({ share, line, usual }: Gap, { Your }: Person): string {
  const often = `Expect it in about ${oftenInWords(share)}.`;
  if (!usual) return often;
  const wrong = usual.label && isError(usual.label) ? ` That is ${labelInWords(usual.label)}.` : '';
  return `${often} ${Your} answer was ${moveAfter(line, usual.san)} in ${count(usual.games, 'game')}.${wrong}`;
}

const FITS: Record<Fit, (person: Person) => string> = {
  transposes: ({ your }) => `It leads into ${your} repertoire.`,
  played: ({ you, have }) => `It is what ${you} ${have} played here.`,
  familiar: ({ your }) => `It is ${your} move in other lines too.`,
};

/** With fewer games, a score says little. */
export const LEAST_SCORED_GAMES = 20;

export function suggestionInWords({ loss, peers, fit }: Suggestion, person: Person): string {
  const scores = peers && peers.games >= LEAST_SCORED_GAMES;
  const sound = loss === 0 ? "It is the engine's choice" : 'It is sound';
  const level = scores ? `, and scores ${wholePercent(peers.score)} at ${person.your} level` : '';
  return [`${sound}${level}.`, fit && FITS[fit](person)].filter(Boolean).join(' ');
}

export function lapseInWords({ line, games, left, forgotten, own, other }: Lapse, person: Person): string {
  const [instead, { You, Your, own: their }] = [moveAfter(line, other.san), person];
  const how = other.games >= left ? instead : `something else, such as ${instead},`;
  const since = forgotten === 0 ? '' : ` It was forgotten ${times(forgotten)} after it became ${their} move.`;
  return `${Your} move is ${moveAfter(line, own.san)}. ${You} played ${how} in ${figure(left)} of ${count(games, 'game')}.${since}`;
}

export function waverInWords({ line, own, other }: Lapse, { You, you, have }: Person): string {
  const [first, second] = [own, other].map((option) => {
    const error = option.label && isError(option.label) && labelInWords(option.label);
    const wrong = error ? ` (${option.isGambit ? `a gambit, which the engine calls ${error}` : error})` : '';
    return `${moveAfter(line, option.san)}${wrong} in ${count(option.games, 'game')}${scoringInWords(option)}`;
  });
  const isSound = !other.label || !isError(other.label);
  const why = own.games < other.games && isSound ? ` Lately ${you} ${have} preferred ${moveAfter(line, own.san)}.` : '';
  return `${You} ${have} played ${first}, and ${second}.${why}`;
}

/** What a move costs by the engine. */
export interface Price {
  label: MoveLabel;
  /** In centipawns. */
  loss: number;
}

export const priceInWords = ({ label, loss }: Price): string =>
  isError(label) ? `It costs ${pawnsInWords(loss)} against the engine's best.` : 'The engine has nothing against it.';

/** The repertoire's other moves in a move's place, and what choosing it would change besides. */
export function neighboursInWords({ lastMove, others, lacking }: RepertoireStep): string {
  const [main] = others;
  if (lastMove === 'main') return main ? `Second choice here: ${listOf(others)}.` : '';
  return [
    main && `The main move here is ${main}${lastMove === 'second' ? '' : ', which would become a second choice'}.`,
    lacking.length > 0 && `Choosing this move also adds the way to it: ${listOf(lacking)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Whose moves these are. */
export function peersInWords({ counted }: Pick<PeerMoves, 'counted'>, level: number): string {
  if (!counted) return `An estimate for players rated ${level} on Lichess. Too few games got here to count.`;
  const { games, from, below } = counted;
  const rated = from === null ? `under ${below}` : below === null ? `${from} and over` : `${from} to ${below - 1}`;
  return `From ${count(games, 'game')} between players rated ${rated} on Lichess.`;
}
