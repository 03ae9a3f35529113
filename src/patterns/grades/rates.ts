// Counts each side's moves by label, for every table of rates.

import { COLORS } from 'chessops/types';
import { at } from '../../at.ts';
import { SPEEDS } from '../../chess/time/speed.ts';
import { LABELS } from '../../grading/labels.ts';
import { groupedBy } from '../../grouped.ts';
import { hasGrade, type ShownGrade } from '../grade.ts';
import { type MoveTable, OPPONENT, OWN } from '../move-table.ts';
import { Rate } from '../statistics.ts';
import { type Area, GAME_PARTS, type GamePart, MOVE_PARTS, type MovePart } from './areas.ts';

/** For the player and then the opponent, how many of their moves have each label. */
const CELLS = 2 * LABELS.length;

/** The undecided moves in one area. */
export class AreaMoves {
  readonly area: Area;
  /** Indexes into the table's games. A part of the moves has those in which the player made one there. */
  readonly games: readonly number[];
  /** `CELLS` for each of the table's games. */
  readonly #counts: Uint16Array;
  /** Those in which either side has a move there. */
  readonly #reached: readonly number[];

  constructor(area: Area, counts: Uint16Array, games: readonly number[]) {
    this.area = area;
    this.#counts = counts;
    const isWhole = area.band === undefined && area.phase === undefined;
    this.games = isWhole ? games : games.filter((game) => this.#moves(game, OWN) > 0);
    this.#reached = isWhole ? games : games.filter((game) => this.#moves(game, OWN) + this.#moves(game, OPPONENT) > 0);
  }

  get isEmpty(): boolean {
    return this.#reached.length === 0;
  }

  /** The share of one side's moves that have a grade. */
  rate(side: number, grade: ShownGrade): Rate {
    const [rate, labels] = [new Rate(), [...LABELS.keys()].filter((label) => hasGrade(label, grade))];
    for (const game of this.#reached) {
      let graded = 0;
      for (const label of labels) graded += this.#counts[game * CELLS + side * LABELS.length + label] ?? 0;
      rate.addGame(graded, this.#moves(game, side));
    }
    return rate;
  }

  #moves(game: number, side: number): number {
    let moves = 0;
    for (let label = 0; label < LABELS.length; label++)
      moves += this.#counts[game * CELLS + side * LABELS.length + label] ?? 0;
    return moves;
  }
}

/** `CELLS` for each game, in each value of a part of the moves. Without a part, in the whole game. */
function countLabels(table: MoveTable, part?: MovePart): Uint16Array[] {
  const { games, starts, side, label } = table;
  const { values, indexAt } = part ? MOVE_PARTS[part] : { values: [null], indexAt: undefined };
  const counts = values.map(() => new Uint16Array(games.length * CELLS));
  for (let game = 0; game < games.length; game++) {
    for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++) {
      const cells = at(counts, indexAt ? indexAt(table, row) : 0);
      const cell = game * CELLS + (side[row] ?? 0) * LABELS.length + (label[row] ?? 0);
      cells[cell] = (cells[cell] ?? 0) + 1;
    }
  }
  return counts;
}

/** Cuts a table's moves into areas. */
export class Areas {
  readonly all: AreaMoves;
  readonly #table: MoveTable;
  readonly #byGame: Uint16Array;
  readonly #byPart: Partial<Record<MovePart, Uint16Array[]>> = {};

  constructor(table: MoveTable) {
    this.#table = table;
    this.#byGame = at(countLabels(table), 0);
    this.all = this.ofGames([...table.games.keys()]);
  }

  ofGames(games: readonly number[], area: Area = {}): AreaMoves {
    return new AreaMoves(area, this.#byGame, games);
  }

  /** Colours and speeds come in their usual order, and openings in the order in which they were first played. */
  byGames(part: GamePart, { area, games }: AreaMoves = this.all): AreaMoves[] {
    const groups = groupedBy(games, (game): string => GAME_PARTS[part](at(this.#table.games, game)));
    const order = { color: COLORS, speed: SPEEDS, opening: [...groups.keys()] }[part];
    return order
      .map((value) => this.ofGames(groups.get(value) ?? [], { ...area, [part]: value }))
      .filter(({ isEmpty }) => !isEmpty);
  }

  /** Each opening with each colour, White's first. */
  byOpening(): AreaMoves[] {
    return this.byGames('color').flatMap((color) => this.byGames('opening', color));
  }

  byMoves(part: MovePart, { area, games }: AreaMoves = this.all): AreaMoves[] {
    this.#byPart[part] ??= countLabels(this.#table, part);
    return this.#byPart[part]
      .map((counts, index) => new AreaMoves({ ...area, [part]: MOVE_PARTS[part].values[index] }, counts, games))
      .filter(({ isEmpty }) => !isEmpty);
  }
}
