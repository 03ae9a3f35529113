import { COLORS } from 'chessops/types';
import type { Color } from '../../chess/game.ts';
import { LAST_EARLY_MOVE } from '../../chess/phase.ts';
import { capitalise, withArticle } from '../../wording.ts';
import type { MoveTable } from '../move-table.ts';
import { movesNumbered, type Scope, type Scopes } from '../scopes.ts';
import { againstOwnGames } from './comparisons.ts';
import { ownRateIn } from './evidence.ts';
import { type FindingKind, SECOND_RANK, type SentenceFacts, type Slice, type SliceDraft } from './kind.ts';
import { besideOwnGames } from './sentences.ts';

/** An opening counts for both colours together only if the rarer has this share of its games. */
const LEAST_COLOR_SHARE = 0.15;
/** If the opponents' rate moves this much as far as the player's, the positions themselves are part of the cause. */
const SHARED_SHIFT = 0.7;

function earlyMovesOf(table: MoveTable, games: Scope['games']): Scope {
  return movesNumbered(table, games, 0, LAST_EARLY_MOVE);
}

function laterMovesOf(table: MoveTable, games: Scope['games']): Scope {
  return movesNumbered(table, games, LAST_EARLY_MOVE + 1);
}

const familyOf = ({ value }: Slice) => String(value).split(':')[0];

function sharpness({ ratio, evidence, person }: SentenceFacts): string {
  const shift = Math.log(evidence.opponents.value / evidence.opponentsElsewhere) / Math.log(ratio);
  if (!Number.isFinite(shift) || shift <= SHARED_SHIFT) return '';
  return ` ${capitalise(person.own)} opponents' rate ${ratio > 1 ? 'rises there too: it is sharp' : 'falls there too: it is quiet'}.`;
}

function gamesByName(table: MoveTable, games: readonly number[], withVariations: boolean) {
  const byName = new Map<string, { family: string; games: number[] }>();
  const add = (name: string, family: string, index: number) => {
    if (!byName.get(name)?.games.push(index)) byName.set(name, { family, games: [index] });
  };
  for (const index of games) {
    const opening = table.games[index]?.opening;
    if (!opening) continue;
    const { name, family } = opening;
    const variation = name.includes(',') ? name.slice(0, name.indexOf(',')) : name;
    add(family, family, index);
    if (withVariations && variation !== family) add(variation, family, index);
  }
  return byName;
}

const placeOf = (games: string, color: string | undefined, early: boolean): string =>
  `${early ? `in the first ${LAST_EARLY_MOVE} moves of` : 'in'} ${games}${color ? ` as ${capitalise(color)}` : ''}`;

/** From a slice's id alone, since the games in that opening may be gone. Undefined for another kind's. */
export function placeOfOpening(sliceId: string): string | undefined {
  const [, name, color, early] = /^opening\/(.+?)(?:\/(white|black))?(\/early)?$/.exec(sliceId) ?? [];
  return name && placeOf(withArticle(name), color, early !== undefined);
}

/** Without a colour, the families that are played with both. */
function slicesAs(color: Color | undefined, { table, gamesWhere }: Scopes): SliceDraft[] {
  const whole = gamesWhere((game) => !color || game.color === color);
  const opener = earlyMovesOf(table, whole.games);
  return [...gamesByName(table, whole.games, color !== undefined)].flatMap(([name, { family, games }]) => {
    const asWhite = games.filter((index) => table.games[index]?.color === 'white').length / games.length;
    if (!color && Math.min(asWhite, 1 - asWhite) < LEAST_COLOR_SHARE) return [];
    const isFamily = name === family;
    return [whole, opener].map((all): SliceDraft => {
      const early = all === opener;
      return {
        value: name,
        place: placeOf(withArticle(name), color, early),
        elsewhere: ({ own }) => placeOf(`${own} other games`, color, early),
        color,
        early,
        inside: { games, rows: all.rows },
        all,
        group: `${name} ${color}`,
        weight: (isFamily ? 3 : 1) * (early ? 1 : 2),
        complexity: (isFamily ? 0 : SECOND_RANK) + (early ? SECOND_RANK : 0),
        sentence: (facts) => besideOwnGames(facts) + sharpness(facts),
      };
    });
  });
}

export const opening: FindingKind = {
  dimension: 'opening',
  share: 0.4,
  comparison: againstOwnGames,
  explainedBy: ['timeControl', 'clock'],
  slices: (scopes) => [...COLORS, undefined].flatMap((color) => slicesAs(color, scopes)),
  areRivals: (a, b) => familyOf(a) === familyOf(b),
  mayExplain: ({ color, early }, weakness) => !early && color !== undefined && color === (weakness.color ?? color),
  split: (table, { inside: { games } }, grade) => ({
    early: ownRateIn(table, earlyMovesOf(table, games), grade),
    later: ownRateIn(table, laterMovesOf(table, games), grade),
  }),
};
