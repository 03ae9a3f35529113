// How often each reply will be met, and which of them the repertoire has no answer to.

import { sanOf } from '../../chess/notation.ts';
import { afterMove, fenOf, moveOf } from '../../chess/position.ts';
import type { MoveLabel } from '../../grading/labels.ts';
import { lineOf } from '../line.ts';
import type { Peers } from '../peers.ts';
import { branchesOf, type OpeningTree } from '../tree.ts';
import { verdictOn } from '../verdicts.ts';
import { epdIn, type Place, type Repertoire, wayTo } from './repertoire.ts';

/** By move, in UCI: how often the player's opponents choose it. */
export type Replies = (place: Place) => ReadonlyMap<string, number>;

/** What people of the player's level play weighs as much as this many of the player's own games. */
const PEER_GAMES = 20;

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
  /** For each of the player's first moves: an estimate of the share of games in which the repertoire has them all so far. */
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

/** Follows all games at once, move by move. The player is taken to make their main move. */
export function coverageOf(repertoire: Repertoire, tree: OpeningTree, replies: Replies): Coverage {
  const { start, color } = repertoire;
  const open = new Map<string, { way: string[]; share: number }>();

  /** Takes the shares of positions with the opponent to move, and gives those of the ones after the player's answer. */
  function answered(shares: ReadonlyMap<Place, number>): Map<Place, number> {
    const next = new Map<Place, number>();
    for (const [place, reach] of shares) {
      for (const [uci, chance] of reach < LEAST_SHARE ? [] : replies(place)) {
        const [position, share] = [afterMove(place.position, moveOf(uci)), reach * chance];
        const [answer] = repertoire.at(position)?.next ?? [];
        if (answer) next.set(answer, (next.get(answer) ?? 0) + share);
        else if (share >= LEAST_SHARE && !position.isEnd()) {
          const gap = open.get(epdIn(position)) ?? { way: [...wayTo(place), uci], share: 0 };
          open.set(epdIn(position), { ...gap, share: gap.share + share });
        }
      }
    }
    return next;
  }

  if (color === 'white' && repertoire.isEmpty) open.set(start.epd, { way: [], share: 1 });
  let shares =
    color === 'white' ? new Map(start.next.slice(0, 1).map((place) => [place, 1])) : answered(new Map([[start, 1]]));
  const covered: number[] = [];
  while (covered.push([...shares.values()].reduce((sum, share) => sum + share, 0)) < COVERED_MOVES)
    shares = answered(shares);
  const gaps = [...open.values()].sort((a, b) => b.share - a.share).slice(0, MOST_GAPS);
  return { covered, gaps: gaps.map(({ way, share }) => gapAfter(way, share, tree)) };
}
