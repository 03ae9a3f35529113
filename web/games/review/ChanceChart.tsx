import { HIGHEST_LEVEL, LOWEST_LEVEL } from '../../../src/human/level.ts';
import type { LikelyMoves } from '../../../src/practice/likely-moves.ts';
import { wholePercent } from '../../../src/wording.ts';

const [WIDTH, HEIGHT, TOP, BOTTOM] = [160, 102, 18, 86];
/** Half the width of the words over the player's point. */
const HALF_LABEL = 38;

const x = (level: number): number => (WIDTH * (level - LOWEST_LEVEL)) / (HIGHEST_LEVEL - LOWEST_LEVEL);
const y = (chance: number): number => BOTTOM - (BOTTOM - TOP) * chance;

/** How the chance of a good move changes with the level, from none at the bottom to everybody at the top. */
export function ChanceChart({ likely: { level, finds, byLevel } }: { likely: LikelyMoves }) {
  const line = byLevel.map((point) => `${x(point.level)},${y(point.finds)}`).join(' ');
  const own = `${wholePercent(finds)} at ${level}`;
  const ends = [byLevel[0], byLevel.at(-1)].map((point) => point && `${wholePercent(point.finds)} at ${point.level}`);
  return (
    <figure>
      <figcaption>Chance of a good move</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={[ends[0], own, ends[1]].join(', ')}>
        <rect y={TOP} width={WIDTH} height={BOTTOM - TOP} />
        <polygon points={`0,${BOTTOM} ${line} ${WIDTH},${BOTTOM}`} />
        <line x1={x(level)} x2={x(level)} y1={TOP - 3} y2={BOTTOM} />
        <polyline points={line} />
        <circle cx={x(level)} cy={y(finds)} r={4} />
        <text
          className="own"
          x={Math.max(HALF_LABEL, Math.min(WIDTH - HALF_LABEL, x(level)))}
          y={11}
          textAnchor="middle"
        >
          {own}
        </text>
        <text y={HEIGHT - 2}>Level {LOWEST_LEVEL}</text>
        <text x={WIDTH} y={HEIGHT - 2} textAnchor="end">
          {HIGHEST_LEVEL}
        </text>
      </svg>
    </figure>
  );
}
