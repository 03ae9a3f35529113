// Points gained: each move is held against what is usually lost in its position, and the parts add up to the result.

import { at } from '../../at.ts';
import { SCORE_CAP } from '../../chess/score.ts';
import type { Speed } from '../../chess/time/speed.ts';
import { POINTS } from '../../explain/deciding.ts';
import { expectedResult } from '../../grading/expected-result.ts';
import { groupedBy } from '../../grouped.ts';
import { ratingGapIn } from '../../history/history.ts';
import type { Played, Side } from '../../history/sides.ts';
import type { BoardSkill } from '../../human/situation.ts';
import { lossesAtGap } from '../../human/usual-loss.ts';
import { endingOnClock } from '../clock.ts';
import type { RestId, SkillId } from './skills.ts';

export type BySkill<Value> = Record<BoardSkill, Value>;

export const bySkill = <Value>(make: (skill: BoardSkill) => Value): BySkill<Value> => ({
  opening: make('opening'),
  chances: make('chances'),
  threats: make('threats'),
  quiet: make('quiet'),
  endgame: make('endgame'),
});

/** In points of the result. */
export interface GameGains {
  /** They add up to the player's result, less what could be expected at the start. */
  parts: Record<SkillId | RestId, number>;
  /** For each move of both sides: what is usually lost there, less what the mover lost. */
  gained: number[];
  /** What the player's peers would have lost on the player's moves. */
  usual: BySkill<number>;
}

/** A wider gap is more likely a new account than a fair guide. */
const WIDEST_GAP = 400;
/** In points lost, which is some ten games of one skill. With less, a height stays near the one above it. */
const PRIOR_LOSS = 2;

/** How much higher the opponent was rated, as far as that can be believed. */
export const cappedGap = ({ game }: Side): number =>
  Math.max(-WIDEST_GAP, Math.min(WIDEST_GAP, ratingGapIn(game) ?? 0));

function gapFactors(side: Side): BySkill<number> {
  const gap = cappedGap(side);
  return bySkill((skill) => lossesAtGap(skill, gap));
}

const BAND_CP = 200;
const BANDS = (2 * SCORE_CAP) / BAND_CP + 1;
const bandOf = ({ moves }: Side, ply: number): number => Math.round((moves.before(ply) + SCORE_CAP) / BAND_CP);

/** What some moves lost, and what the digests expected of them. */
interface Sums {
  lost: number;
  shape: number;
}

const totalOf = (all: readonly Sums[]): Sums =>
  all.reduce((sum, each) => ({ lost: sum.lost + each.lost, shape: sum.shape + each.shape }), { lost: 0, shape: 0 });

const ratioOf = ({ lost, shape }: Sums, prior: number): number =>
  Math.max(0, (lost + PRIOR_LOSS * prior) / (shape + PRIOR_LOSS));

/** What a player's peers lose. The digests give it its shape, and the opponents its height at each speed and skill. */
export class Standard {
  readonly #results: Float64Array;
  /** For each band of the score. Without it, whoever plays lost games to the end would seem to defend well. */
  readonly #bands: number[];
  readonly #heights = new Map<Speed, BySkill<number>>();

  constructor({ own, history: { slope } }: Played) {
    this.#results = Float64Array.from({ length: 2 * SCORE_CAP + 1 }, (_, cp) => expectedResult(cp - SCORE_CAP, slope));
    const bySpeed = [...groupedBy(own, ({ game, outcome }) => (outcome ? game.speed : undefined))].map(
      ([speed, games]) => ({ speed, opponents: this.#opponentsIn(games) }),
    );
    const cells = bySpeed.flatMap(({ opponents }) => Object.values(opponents));
    const overall = ratioOf(totalOf(cells.flat()), 1);
    this.#bands = Array.from({ length: BANDS }, (_, band) =>
      overall > 0 ? ratioOf(totalOf(cells.map((bands) => at(bands, band))), overall) / overall : 1,
    );
    for (const { speed, opponents } of bySpeed) {
      const sums = bySkill((skill) =>
        totalOf(opponents[skill].map(({ lost, shape }, band) => ({ lost, shape: shape * at(this.#bands, band) }))),
      );
      const atSpeed = ratioOf(totalOf(Object.values(sums)), overall);
      this.#heights.set(
        speed,
        bySkill((skill) => ratioOf(sums[skill], atSpeed)),
      );
    }
  }

  #expected({ moves, color }: Side, plies: number): number {
    return this.#results[moves.score(plies, color) + SCORE_CAP] ?? 0.5;
  }

  /** From the mover's side. It keeps its sign, so that the engine's noise cancels. */
  #loss(side: Side, ply: number): number {
    const fall = this.#expected(side, ply) - this.#expected(side, ply + 1);
    return side.moves.color(ply) === side.color ? fall : -fall;
  }

  #opponentsIn(games: readonly Side[]): BySkill<Sums[]> {
    const opponents = bySkill(() => Array.from({ length: BANDS }, () => ({ lost: 0, shape: 0 })));
    for (const side of games) {
      const [{ moves, color }, factors] = [side, gapFactors(side)];
      for (let ply = 1 - moves.firstPlyOf(color); ply < moves.length; ply += 2) {
        const skill = moves.skill(ply);
        const sums = at(opponents[skill], bandOf(side, ply));
        sums.lost += this.#loss(side, ply);
        sums.shape += moves.usualLoss(ply) * factors[skill];
      }
    }
    return opponents;
  }

  /** The player's result, less what could be expected at the start. Null for an unfinished game. */
  resultOf(side: Side): number | null {
    return side.outcome && POINTS[side.outcome] - this.#expected(side, 0);
  }

  /** Null for an unfinished game. */
  gainsIn(side: Side): GameGains | null {
    const { game, moves, color, outcome } = side;
    const [heights, factors] = [this.#heights.get(game.speed), gapFactors(side)];
    if (outcome === null || !heights) return null;
    const sums = bySkill((skill) => ({ height: heights[skill], factor: factors[skill], gained: 0, usual: 0 }));
    const gained: number[] = [];
    let [problemsSet, ratingGap, luck] = [0, 0, 0];
    for (let ply = 0; ply < moves.length; ply++) {
      const skill = sums[moves.skill(ply)];
      const loss = this.#loss(side, ply);
      const amongPeers = skill.height * at(this.#bands, bandOf(side, ply)) * moves.usualLoss(ply);
      if (moves.color(ply) === color) {
        gained.push(amongPeers - loss);
        skill.gained += amongPeers - loss;
        skill.usual += amongPeers;
        problemsSet -= amongPeers;
      } else {
        const atTheirRating = amongPeers * skill.factor;
        gained.push(atTheirRating - loss);
        problemsSet += amongPeers;
        ratingGap += atTheirRating - amongPeers;
        luck += loss - atTheirRating;
      }
    }
    const rest = { clock: 0, problemsSet, ratingGap, gamesLeft: 0, otherEndings: 0, luck };
    rest[endingOnClock(side)?.how ?? 'otherEndings'] = POINTS[outcome] - this.#expected(side, moves.length);
    const parts = Object.assign(
      rest,
      bySkill((skill) => sums[skill].gained),
    );
    return { parts, gained, usual: bySkill((skill) => sums[skill].usual) };
  }
}
