// Where games leave a repertoire, and the positions in which the player does not keep to it.

import { at } from '../../at.ts';
import { uciOfCode } from '../../chess/codes.ts';
import { sanOf } from '../../chess/notation.ts';
import { gambitAt } from '../../chess/opening.ts';
import type { Path } from '../../chess/path.ts';
import { afterMove, fenOf, moveOf } from '../../chess/position.ts';
import { isAfter } from '../../day.ts';
import type { MoveLabel } from '../../grading/labels.ts';
import { groupedBy } from '../../grouped.ts';
import { lineOf } from '../line.ts';
import { leftListId, treeListId } from '../list-ids.ts';
import { branchesOf, type OpeningTree, type Results, resultsOf, type Visit } from '../tree.ts';
import { verdictOn } from '../verdicts.ts';
import { type Place, type Repertoire, wayTo } from './repertoire.ts';

export interface Departure {
  /** From 0. */
  ply: number;
  by: 'player' | 'opponent';
  san: string;
  /** The way to the position that was left, in the repertoire's order of moves, and the moves that it has there. */
  line: string[];
  expected: string[];
}

/** Undefined for a game that stayed in the repertoire until its line ended, or was never in it. */
export function departureIn(repertoire: Repertoire, path: Path): Departure | undefined {
  const last = repertoire.lastKnownIn(path);
  if (!last?.by) return undefined;
  const { place, ply, by } = last;
  const [san = '', ...expected] = [uciOfCode(path.move(ply)), ...place.moves].map((uci) => sanOf(place.position, uci));
  return { ply, by, san, line: sansTo(place), expected };
}

const sansOfPlaces = new WeakMap<Place, string[]>();

/** Thousands of games leave at the same few places. */
function sansTo(place: Place): string[] {
  const { from } = place;
  const sans = sansOfPlaces.get(place) ?? (from ? [...sansTo(from.place), sanOf(from.place.position, from.uci)] : []);
  sansOfPlaces.set(place, sans);
  return sans;
}

/** By position: the games in which the player left the repertoire there, oldest first. */
export function lapsesIn(repertoire: Repertoire, tree: OpeningTree): Map<Place, Visit[]> {
  const lapses = tree.games.flatMap((game) => {
    const last = repertoire.lastKnownIn(game.path);
    return last?.by === 'player' ? { game, ply: last.ply, place: last.place } : [];
  });
  return groupedBy(lapses, ({ place }) => place);
}

/** Those of games that were played after the move was put into the repertoire. */
export const playedSince = (visits: readonly Visit[], { since }: Place): Visit[] =>
  visits.filter(({ game }) => isAfter(game.playedAt ?? '', since));

/** One of the player's moves in a position, with its record in the recent games. */
interface Option extends Results {
  san: string;
  uci: string;
  label: MoveLabel | null;
  isGambit: boolean;
  list: string;
}

/** A position in which the player has left their repertoire. */
export interface Lapse {
  line: string[];
  fen: string;
  opening: string | null;
  /** The games that reached it, those that left the repertoire there, and those of them played since the move was chosen. */
  games: number;
  left: number;
  forgotten: number;
  list: string;
  /** The repertoire's main move, and the commonest in its place. */
  own: Option;
  other: Option;
}

function lapseAt(place: Place, lapses: readonly Visit[], tree: OpeningTree): Lapse {
  const [{ position, moves }, { sans, opening }] = [place, lineOf(wayTo(place))];
  const fen = fenOf(position);
  const optionOf = (uci: string): Option => {
    const visits = tree.playsOf(position, uci);
    const label = verdictOn(visits, tree.scale)?.label ?? null;
    const isGambit = gambitAt(afterMove(position, moveOf(uci))) !== null;
    return { san: sanOf(position, uci), uci, label, isGambit, list: treeListId(fen, uci), ...resultsOf(visits) };
  };
  return {
    line: sans,
    fen,
    opening: opening?.name ?? null,
    games: tree.visitsTo(position).length,
    left: lapses.length,
    forgotten: playedSince(lapses, place).length,
    list: leftListId(fen),
    own: optionOf(at(moves, 0)),
    other: optionOf(at(branchesOf(lapses), 0).uci),
  };
}

/** The second move's games: at least so many, and such a share of the first's. */
const WAVERING = { games: 3, share: 0.4 };

/** In games with that colour. An older lapse is history. */
const STILL_FRESH = 50;

export interface Lapses {
  /** Where a move was only proposed, and the player makes another nearly as often. The commonest first. */
  wavering: Lapse[];
  /** The others that were left since the move was chosen, or twice and lately. The most often forgotten first. */
  forgotten: Lapse[];
}

export function lapsesOf(repertoire: Repertoire, tree: OpeningTree): Lapses {
  const { wavering, forgotten }: Lapses = { wavering: [], forgotten: [] };
  for (const [place, visits] of lapsesIn(repertoire, tree)) {
    const lapse = lapseAt(place, visits, tree);
    const isOpen = place.isProposed && lapse.other.games >= Math.max(WAVERING.games, WAVERING.share * lapse.own.games);
    // A move that the player has given up is not one that they slip into.
    const slips = visits.filter(({ game, ply }) => !place.dropped.includes(uciOfCode(game.path.move(ply))));
    const isRepeated = slips.length > 1 && tree.games.length - at(slips, slips.length - 1).game.index <= STILL_FRESH;
    if (isOpen) wavering.push(lapse);
    else if (isRepeated || lapse.forgotten > 0) forgotten.push(lapse);
  }
  return {
    wavering: wavering.sort((a, b) => b.games - a.games),
    forgotten: forgotten.sort((a, b) => b.forgotten - a.forgotten || b.left - a.left),
  };
}
