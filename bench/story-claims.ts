// What a story claims, and the faults that it must not have. The tests hold invented games to these too.

import { at } from '../src/at.ts';
import type { Color } from '../src/chess/game.ts';
import { flaggedIn } from '../src/explain/clock-use.ts';
import type { Commentary } from '../src/explain/commentary.ts';
import { decidingMoment } from '../src/explain/deciding.ts';
import { WON_CP } from '../src/explain/standing.ts';
import type { Shape } from '../src/explain/story.ts';
import type { StoryInput } from '../src/explain/story-input.ts';
import { FAULTS, STANDINGS, type Stretch, scoreAt } from '../src/explain/stretches.ts';
import { isError } from '../src/grading/labels.ts';

/** `miss` is by how many centipawns the other scores contradict it. */
export interface Claim {
  kind: string;
  miss: number;
}

function stretchesIn(value: unknown): (Stretch & { gift?: number | null })[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'standing' in value ? [value as Stretch] : Object.values(value).flatMap(stretchesIn);
}

/** Every fact of a shape that rests on scores, held against other `scores` from White's view. */
export function claimsIn(shape: Shape, { moves }: StoryInput, scores: readonly number[]): Claim[] {
  const cp = (side: Color, position: number) => at(scores, position) * (side === 'white' ? 1 : -1);
  const drop = (ply: number) => cp(at(moves, ply).color, ply) - cp(at(moves, ply).color, ply + 1);
  const claims: Claim[] = [];
  const claim = (kind: string, ...misses: number[]) => claims.push({ kind, miss: Math.max(0, ...misses) });
  for (const { side, standing, from, to, gift } of stretchesIn(shape)) {
    const [least, most] = STANDINGS[standing].means;
    const seen = scores.slice(from, to + 1).map((_, index) => cp(side, from + index));
    claim(standing, least - Math.min(...seen), Math.max(...seen) - most);
    if (typeof gift === 'number') claim('error', FAULTS.error.means - drop(gift));
  }
  if ('turn' in shape && shape.turn) {
    const { ply, fault } = shape.turn;
    claim(fault, FAULTS[fault].means - drop(ply));
    claim('not lost before the deciding move', 1 - STANDINGS.winning.means[0] - cp(at(moves, ply).color, ply));
  }
  if (shape.kind === 'slide') {
    const { start, reached } = shape;
    const drops = moves.map(({ color }, ply) => (color === start.side ? drop(ply) : 0)).slice(start.from, reached.from);
    claim('no blunder in a slide', Math.max(...drops) + 1 - FAULTS.blunder.means);
  }
  if ('dropper' in shape && shape.isDeciding)
    claim('not lost at the end', 1 - WON_CP - cp(shape.dropper, moves.length));
  return claims;
}

/** Of the deciding move, if the story has one. */
const blames =
  (isFaulty: (input: StoryInput, ply: number, color: Color) => boolean) =>
  ({ story, storyInput, moves }: Commentary): boolean =>
    story.moments.some(
      ({ kind, deciding, ply }) => kind === 'error' && deciding && isFaulty(storyInput, ply, at(moves, ply).color),
    );

const sentencesIn = ({ story }: Commentary): number => story.text.split(/\. (?=[A-Z])/).length;

export const FAULTS_OF_STORIES: Record<string, (told: Commentary) => boolean> = {
  'blames a move that is no error': blames(
    ({ moves }, ply) => !isError(at(moves, ply).label) || at(moves, ply).marks.includes('cleared'),
  ),
  'blames a move made at -3 or worse': blames((input, ply, color) => scoreAt(input, color, ply) <= -300),
  'blames a move that leaves +1.5 or more': blames((input, ply, color) => scoreAt(input, color, ply + 1) >= 150),
  'blames another move than the counts do': blames(
    ({ course, viewpoint }, ply, color) => decidingMoment(course, color, viewpoint.slope)?.ply !== ply,
  ),
  'gives a bare move as the reason': ({ story }) => /which (?:allowed|passed up) \S*[\dO][+#]?\./.test(story.text),
  'has no moment for the last fall from -1.5 or better to -5': ({ story, storyInput: input, moves }) => {
    const score = (position: number) => scoreAt(input, story.side, position);
    const ply = moves.findLastIndex((_, position) => score(position) >= -150);
    const isCollapse = moves[ply]?.color === story.side && isError(at(moves, ply).label) && score(ply + 1) <= -500;
    return isCollapse && !story.moments.some((moment) => moment.ply === ply || moment.task?.ply === ply);
  },
  'tells a flag without the clock': ({ story, storyInput, moves }) =>
    flaggedIn(storyInput) !== null && (moves.at(-2)?.clock ?? null) !== null && !/\d second|\d:\d/.test(story.text),
  'has one sentence': (told) => sentencesIn(told) < 2,
  'has over four sentences': (told) => sentencesIn(told) > 4,
};
