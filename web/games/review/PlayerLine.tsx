import { ROLES, type Role } from 'chessops/types';
import { opposite } from 'chessops/util';
import type { ByColor, Color } from '../../../src/chess/game.ts';
import type { GameSummary } from '../../../src/chess/game-summary.ts';
import type { Review } from '../../../src/explain/review.ts';
import { count, listOf } from '../../../src/wording.ts';
import type { Material } from '../../shared/board/material.ts';
import { PieceIcon } from '../../shared/board/PieceIcon.tsx';
import { clockFace } from './time-words.ts';

/** A phone has room only for what was not traded like for like. */
function Captured({ color, material }: { color: Color; material: ByColor<Material> }) {
  const { taken, lead } = material[color];
  const lost = (role: Role) => material[opposite(color)].taken.filter((each) => each === role).length;
  const groups = ROLES.map((role) => ({ role, size: taken.filter((each) => each === role).length })).filter(
    ({ size }) => size > 0,
  );
  const words = listOf(groups.map(({ role, size }) => count(size, role))) || 'nothing';
  return (
    <span className="captured" role="img" aria-label={`Has taken ${words}${lead ? `, and is ${lead} ahead` : ''}`}>
      {groups.map(({ role, size }) => (
        <span key={role} className={size > lost(role) ? 'group' : 'group traded'}>
          {[...Array(size).keys()].map((place) => (
            <span key={place} className={place < size - lost(role) ? undefined : 'traded'}>
              <PieceIcon color={opposite(color)} role={role} />
            </span>
          ))}
        </span>
      ))}
      {lead > 0 && <span>+{lead}</span>}
    </span>
  );
}

interface Props {
  summary: GameSummary;
  review: Review;
  color: Color;
  /** How many of the game's moves are on the board. */
  ply: number;
  material: ByColor<Material>;
}

export function PlayerLine({ summary, review, color, ply, material }: Props) {
  const last = review.moves.slice(0, ply).findLast((move) => move.color === color);
  const clock = last ? last.clock : summary.clock[color]?.initial;
  const hasClocks = review.moves.some((move) => move.clock !== null);
  return (
    <p className={`player-line plays-${color}`}>
      <span className="who" title={summary[color]}>
        <i className={`side ${color}`} />
        <b>{summary[color]}</b> <span className="quiet">{summary.rating[color]}</span>
      </span>
      <Captured color={color} material={material} />
      {hasClocks && <span className="clock">{typeof clock === 'number' ? clockFace(clock) : '–:––'}</span>}
    </p>
  );
}
