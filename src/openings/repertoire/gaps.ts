// How often each reply will be met, and which of them the repertoire has no answer to.

import type { Chess } from 'chessops/chess';
import { sanOf } from '../../chess/notation.ts';
import { afterMove, epdOf, fenOf, moveOf } from '../../chess/position.ts';
import type { MoveLabel } from '../../grading/labels.ts';
import { lineOf } from '../line.ts';
import type { Peers } from '../peers.ts';
import { branchesOf, type OpeningTree } from '../tree.ts';
import { verdictOn } from '../verdicts.ts';
import { playedSince } from './departures.ts';
import { type Place, type Repertoire, wayTo } from './repertoire.ts';

/** By move, in UCI: how often the player's opponents choose it. */
export type Replies = (place: Place) => ReadonlyMap<string, number>;

/** What people of the player's level play weighs as much as this many of the player's own games. */
const PEER_GAMES = 200;

export function repliesIn(tree: OpeningTree, peers: Peers | undefined, peerGames = PEER_GAMES): Replies {
  const known = new Map<Place, Map<string, number>>();
  function chancesAt(place: Place): Map<string, number> {
    const met = branchesOf(tree.visitsTo(place.position));
    const all = met.reduce((games, { visits }) => games + visits.length, peers ? peerGames : 0);
    const chances = new Map(met.map(({ uci, visits }) => [uci, visits.length / all]));
    for (const { uci, share } of peers?.after(wayTo(place)).moves ?? [])
      chances.set(uci, (chances.get(uci) ?? 0) + (share * peerGames) / all);
    known.set(place, chances);
    return chances;
  }
  return (place) => known.get(place) ?? chancesAt(place);
}

/** A position that the player will meet, and has no move for. */
export interface Gap {
  /** In SAN. It ends with the opponent's reply. */
  line: string[];
  fen: string;
  opening: string | null;
  /** An estimate of the share of the games with that colour that will reach it. */
  share: number;
  /** The player's recent games that did, and what they played most. */
  games: number;
  usual: { san: string; uci: string; games: number; label: MoveLabel | null } | null;
}

export interface Coverage {
  /** For each of the player's first moves: an estimate of the share of games in which the repertoire has them all so far,
   * if the player keeps to it. */
  covered: number[];
  /** The commonest first. */
  gaps: Gap[];
}

const COVERED_MOVES = 8;
/** The one that a repertoire's share of games is told for. */
export const HEADLINE_MOVE = 4;
const MOST_GAPS = 10;
/** A rarer line counts as not covered. It keeps the work small, however large the repertoire is. */
const LEAST_SHARE = 0.0005;

function gapAfter(way: readonly string[], share: number, tree: OpeningTree): Gap {
  const { position, sans, opening } = lineOf(way);
  const visits = tree.visitsTo(position);
  const [usual] = branchesOf(visits);
  return {
    line: sans,
    fen: fenOf(position),
    opening: opening?.name ?? null,
    share,
    games: visits.length,
    usual: usual
      ? {
          san: sanOf(position, usual.uci),
          uci: usual.uci,
          games: usual.visits.length,
          label: verdictOn(usual.visits, tree.scale)?.label ?? null,
        }
      : null,
  };
}

/** Until games say otherwise, a player keeps to a move so often, as if in so many games. It is low, since openings drift. */
const KEEPING = { share: 0.6, games: 20 };

/** Games from before a move was chosen say nothing of that, unless it was taken from them. */
function keptAt(place: Place, tree: OpeningTree): number {
  const visits = tree.visitsTo(place.position);
  const branches = branchesOf(place.isProposed ? visits : playedSince(visits, place));
  const gamesWith = (some: typeof branches) => some.reduce((games, { visits }) => games + visits.length, 0);
  const kept = gamesWith(branches.filter(({ uci }) => uci === place.moves[0]));
  return (kept + KEEPING.share * KEEPING.games) / (gamesWith(branches) + KEEPING.games);
}

/** Of the games that reach a position: their share if the player always makes the main move, and as the player really plays. */
interface Reach {
  planned: number;
  real: number;
}

/** Follows all games at once, move by move. */
export function coverageOf(repertoire: Repertoire, tree: OpeningTree, replies: Replies): Coverage {
  const open = new Map<string, { way: string[]; share: number }>();
  let next = new Map<Place, Reach>();

  /** With the player to move. `way` is asked for only at a gap. */
  function arrive(position: Chess, { planned, real }: Reach, way: () => string[]): void {
    const place = repertoire.at(position);
    const answer = place?.next[0];
    if (place && answer) {
      const others = next.get(answer) ?? { planned: 0, real: 0 };
      next.set(answer, { planned: others.planned + planned, real: others.real + real * keptAt(place, tree) });
    } else if (planned >= LEAST_SHARE && !position.isEnd()) {
      const gap = open.get(epdOf(position)) ?? { way: way(), share: 0 };
      open.set(epdOf(position), { ...gap, share: gap.share + real });
    }
  }

  /** Takes positions with the opponent to move. */
  function reply(reached: ReadonlyMap<Place, Reach>): void {
    next = new Map();
    for (const [place, { planned, real }] of reached)
      for (const [uci, chance] of planned < LEAST_SHARE ? [] : replies(place)) {
        const reach = { planned: planned * chance, real: real * chance };
        arrive(afterMove(place.position, moveOf(uci)), reach, () => [...wayTo(place), uci]);
      }
  }

  const [{ start, color }, all] = [repertoire, { planned: 1, real: 1 }];
  if (color === 'white') arrive(start.position, all, () => []);
  else reply(new Map([[start, all]]));
  const covered: number[] = [];
  while (covered.push([...next.values()].reduce((sum, { planned }) => sum + planned, 0)) < COVERED_MOVES) reply(next);
  const gaps = [...open.values()].sort((a, b) => b.share - a.share).slice(0, MOST_GAPS);
  return { covered, gaps: gaps.map(({ way, share }) => gapAfter(way, share, tree)) };
}
