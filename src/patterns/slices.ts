import { COLORS } from 'chessops/types';
import { opposite } from 'chessops/util';
import type { Color } from '../chess/game.ts';
import { LAST_EARLY_MOVE, PHASES } from '../chess/phase.ts';
import { SPEEDS } from '../chess/time-control.ts';
import { MOTIFS, type Motif } from '../explain/motifs.ts';
import { capitalise } from '../wording.ts';
import type { HistoryGame } from './history.ts';
import { type MoveTable, type Scope, TRAITS } from './move-table.ts';

export type Dimension =
  | 'opening'
  | 'color'
  | 'moveNumber'
  | 'earlyMoves'
  | 'phase'
  | 'timeControl'
  | 'clock'
  | 'fastMoves'
  | 'standing'
  | 'afterError'
  | 'afterLoss'
  | 'motif';

/** A place where errors might gather. */
export interface Slice {
  dimension: Dimension;
  value: string | number;
  color?: Color;
  /** Only the early moves of an opening. */
  early?: boolean;
  motif?: Motif;
  inside: Scope;
  /** The slice together with what it is compared to. */
  all: Scope;
  /**
   * `own`: the player's other games. `opponents`: how the opponents' rate differs there.
   * `opponentsInGame`: the same within each game, for slices that a bad day alone would fill.
   */
  baseline: 'own' | 'opponents' | 'opponentsInGame';
  /** Slices of one group tell one story, so a group gives one finding. */
  group: string;
  /** Its share of the false-alarm allowance, among the slices of its dimension. */
  weight: number;
  /** How much stronger, in z squared, its evidence must be to win over a plainer slice. */
  complexity: number;
  /** Sentence openers: "Past move 25" and "Before that". */
  where: string;
  elsewhere: string;
}

export const LEAST_SLICE_GAMES = 10;
const MOVE_CUTS = [10, 15, 20, 25, 30, 35, 40, 50];
/** An opening counts for both colours together only if the rarer has this share of its games. */
const LEAST_COLOR_SHARE = 0.15;
const SECOND_RANK = 4;

const withArticle = (opening: string): string =>
  /^[A-Z][\w-]+'s /.test(opening) && !/^(?:King|Queen|Bishop)'s/.test(opening) ? opening : `the ${opening}`;

function openingSlices(table: MoveTable, every: readonly number[]): Slice[] {
  const isEarly = (row: number) => (table.number[row] ?? 0) <= LAST_EARLY_MOVE;
  return [...COLORS, undefined].flatMap((color) => {
    const games = every.filter((index) => !color || table.games[index]?.color === color);
    const [whole, early]: [Scope, Scope] = [{ games }, { games, has: isEarly }];
    const byName = new Map<string, { family: string; games: number[] }>();
    for (const index of games) {
      const opening = table.games[index]?.opening;
      if (!opening) continue;
      const variation = opening.name.split(',', 1).join('');
      for (const name of new Set(color ? [opening.family, variation] : [opening.family])) {
        const entry = byName.get(name) ?? { family: opening.family, games: [] };
        entry.games.push(index);
        byName.set(name, entry);
      }
    }
    return [...byName].flatMap(([name, entry]) => {
      const asWhite = entry.games.filter((index) => table.games[index]?.color === 'white').length / entry.games.length;
      if (!color && Math.min(asWhite, 1 - asWhite) < LEAST_COLOR_SHARE) return [];
      const isFamily = name === entry.family;
      const as = color ? ` as ${capitalise(color)}` : '';
      return [whole, early].map(
        (all): Slice => ({
          dimension: 'opening',
          value: name,
          color,
          early: all === early,
          inside: { games: entry.games, has: all.has },
          all,
          baseline: 'own',
          group: `${name} ${color}`,
          weight: (isFamily ? 3 : 1) * (all === early ? 1 : 2),
          complexity: (isFamily ? 0 : SECOND_RANK) + (all === early ? SECOND_RANK : 0),
          where: `In ${all === early ? `the first ${LAST_EARLY_MOVE} moves of ` : ''}${withArticle(name)}${as}`,
          elsewhere: `in your other games${as}`,
        }),
      );
    });
  });
}

type Basics = Pick<Slice, 'dimension' | 'value' | 'inside' | 'where' | 'elsewhere'> & Partial<Slice>;

function otherSlices(table: MoveTable, every: readonly number[]): Slice[] {
  const all: Scope = { games: every };
  const gamesWhere = (test: (game: HistoryGame) => boolean): Scope => ({
    games: every.filter((index) => table.games[index] && test(table.games[index])),
  });
  const movesWhere = (has: (row: number) => boolean): Scope => ({ games: every, has });
  const withTrait = (trait: number) => movesWhere((row) => ((table.traits[row] ?? 0) & trait) !== 0);
  const timed = withTrait(TRAITS.timed);
  const withTimeLeft = movesWhere(
    (row) => ((table.traits[row] ?? 0) & (TRAITS.timed | TRAITS.shortOfTime)) === TRAITS.timed,
  );
  const basics: Basics[] = [
    ...COLORS.map(
      (color): Basics => ({
        dimension: 'color',
        value: color,
        color,
        inside: gamesWhere((game) => game.color === color),
        baseline: 'own',
        complexity: 0,
        where: `As ${capitalise(color)}`,
        elsewhere: `as ${capitalise(opposite(color))}`,
      }),
    ),
    ...MOVE_CUTS.map(
      (cut): Basics => ({
        dimension: 'moveNumber',
        value: cut,
        inside: movesWhere((row) => (table.number[row] ?? 0) > cut),
        complexity: 0,
        where: `Past move ${cut}`,
        elsewhere: 'Before that',
      }),
    ),
    ...PHASES.map(
      (phase, code): Basics => ({
        dimension: 'phase',
        value: phase,
        inside: movesWhere((row) => table.phase[row] === code),
        where: `In the ${phase}`,
        elsewhere: 'In the rest of the game',
      }),
    ),
    ...SPEEDS.filter((speed) => speed !== 'unknown').map(
      (speed): Basics => ({
        dimension: 'timeControl',
        value: speed,
        inside: movesOfGames(table, every, (game) => game.speed === speed),
        where: `In ${speed} games`,
        elsewhere: 'At other speeds',
      }),
    ),
    {
      dimension: 'clock',
      value: 'short of time',
      inside: withTrait(TRAITS.shortOfTime),
      all: timed,
      where: 'With under a fifth of your time left',
      elsewhere: 'With more time',
    },
    {
      dimension: 'fastMoves',
      value: 'fast',
      inside: withTrait(TRAITS.fast),
      all: withTimeLeft,
      where: 'When you move at once with time to spare',
      elsewhere: 'After longer thought',
    },
    {
      dimension: 'standing',
      value: 'ahead',
      inside: withTrait(TRAITS.ahead),
      baseline: 'opponentsInGame',
      where: 'When clearly ahead',
      elsewhere: 'Otherwise',
    },
    {
      dimension: 'standing',
      value: 'behind',
      inside: withTrait(TRAITS.behind),
      baseline: 'opponentsInGame',
      where: 'When clearly behind',
      elsewhere: 'Otherwise',
    },
    {
      dimension: 'afterError',
      value: 'next move',
      inside: withTrait(TRAITS.afterError),
      baseline: 'opponentsInGame',
      where: 'Right after an error of your own',
      elsewhere: 'Otherwise',
    },
    {
      dimension: 'afterLoss',
      value: 'next game',
      inside: gamesWhere((game) => game.followsLoss),
      baseline: 'own',
      where: 'In the game right after a loss',
      elsewhere: 'in your other games',
    },
    ...MOTIFS.map(
      (motif): Basics => ({
        dimension: 'motif',
        value: motif,
        motif,
        inside: all,
        group: /mate/i.test(motif) ? 'mate' : motif,
        where: '',
        elsewhere: '',
      }),
    ),
  ];
  return basics.map((slice) => ({
    all,
    baseline: 'opponents',
    group: slice.dimension,
    weight: 1,
    complexity: SECOND_RANK,
    ...slice,
  }));
}

/** The same moves as those games', but over every game, as comparisons with the opponents need. */
function movesOfGames(table: MoveTable, every: readonly number[], test: (game: HistoryGame) => boolean): Scope {
  const marked = new Uint8Array(table.length);
  for (const [index, game] of table.games.entries())
    if (test(game)) marked.fill(1, table.starts[index], table.starts[index + 1]);
  return { games: every, has: (row) => marked[row] === 1 };
}

/** The other side of a move-number cut, for when the early moves are what stands out. */
export function beforeTheCut(slice: Slice): Slice {
  const { games, has } = slice.inside;
  return {
    ...slice,
    dimension: 'earlyMoves',
    inside: { games, has: (row) => !has?.(row) },
    where: `Up to move ${slice.value}`,
    elsewhere: 'After that',
  };
}

/** Everything that is tried, decided before any error is counted. */
export function slicesOf(table: MoveTable): Slice[] {
  const every = [...table.games.keys()];
  const isComparable = ({ baseline, inside, all }: Slice) =>
    baseline !== 'own' || Math.min(inside.games.length, all.games.length - inside.games.length) >= LEAST_SLICE_GAMES;
  return [...openingSlices(table, every), ...otherSlices(table, every)].filter(isComparable);
}
