// With little time, people's choices scatter more than in the rapid games that the model learnt from.

import { type ByColor, byColor, type Game } from '../chess/game.ts';
import { secondsOf } from '../chess/time/speed.ts';
import { timingOf } from '../chess/time/timing.ts';

/** Each was fitted to 200 Lichess games with that many seconds a side. */
const FITTED = [
  { seconds: 60, sharpness: 0.86 },
  { seconds: 180, sharpness: 0.93 },
  { seconds: 300, sharpness: 0.97 },
];

/** What the model's scores of each side's moves are multiplied by. */
export function sharpnessIn(game: Pick<Game, 'tags' | 'fen' | 'clocks'>): ByColor<number> {
  const { clock } = timingOf(game);
  return byColor((color) => {
    const own = clock[color];
    return FITTED.find(({ seconds }) => own && secondsOf(own) <= seconds)?.sharpness ?? 1;
  });
}
