// Which move to answer a gap with.

import { makeUci } from 'chessops/util';
import { sanOf } from '../../chess/notation.ts';
import { afterMove, legalMoves, moveOf } from '../../chess/position.ts';
import type { OpeningLine } from '../line.ts';
import type { PeerMoves } from '../peers.ts';
import { branchesOf, type OpeningTree } from '../tree.ts';
import type { Repertoire } from './repertoire.ts';

/** How a move goes with what the player has: it leads into their lines, they play it here, or they often do elsewhere. */
export type Fit = 'transposes' | 'played' | 'familiar';

export interface Suggestion {
  san: string;
  uci: string;
  /** Against the engine's best, in centipawns. */
  loss: number;
  /** Among people of the player's level, where they have been counted. */
  peers: { games: number; score: number } | null;
  fit: Fit | null;
}

/** Before it is searched. `worth` is in points of the result. */
export type Candidate = Omit<Suggestion, 'loss'> & { worth: number };

const FIT_WORTH: Record<Fit, number> = { transposes: 0.06, played: 0.03, familiar: 0.015 };
/** A score is drawn toward the position's as if by so many games. */
const PRIOR_GAMES = 100;
/** A move that most people play is easier to go on from. */
const WORTH_OF_ALL = 0.03;
const WORTH_OF_A_CENTIPAWN = 0.001;
/** Well short of an inaccuracy, so that no game's analysis calls it one. */
const MOST_LOSS = 30;
const LEAST_FAMILIAR = 3;
const LEAST_SHARE = 0.03;

/** Every legal move, the most promising first. Those that few play and that do not fit come last. */
export function candidatesAt(
  { position }: OpeningLine,
  repertoire: Repertoire,
  tree: OpeningTree,
  { moves: ofPeers }: PeerMoves,
): Candidate[] {
  const [usual] = branchesOf(tree.visitsTo(position));
  const mainMoves = repertoire.ownPlaces.map(({ moves }) => moves[0]);
  const average =
    ofPeers.reduce((sum, { share, score }) => sum + share * (score ?? 0), 0) /
    (ofPeers.reduce((sum, { share }) => sum + share, 0) || 1);
  const dropped = repertoire.at(position)?.dropped ?? [];

  function fitOf(uci: string, share: number): Fit | null {
    if (repertoire.at(afterMove(position, moveOf(uci)))) return 'transposes';
    if (uci === usual?.uci) return 'played';
    const isFamiliar = share >= LEAST_SHARE && mainMoves.filter((move) => move === uci).length >= LEAST_FAMILIAR;
    return isFamiliar ? 'familiar' : null;
  }

  return legalMoves(position)
    .map(makeUci)
    .filter((uci) => !dropped.includes(uci))
    .map((uci) => {
      const { share = 0, games = null, score = null } = ofPeers.find((move) => move.uci === uci) ?? {};
      const [peers, fit] = [games && score !== null ? { games, score } : null, fitOf(uci, share)];
      const lead = peers ? ((peers.score - average) * peers.games) / (peers.games + PRIOR_GAMES) : 0;
      const worth = lead + WORTH_OF_ALL * share + (fit ? FIT_WORTH[fit] : 0);
      return { san: sanOf(position, uci), uci, peers, fit, worth, isKnown: fit !== null || share >= LEAST_SHARE };
    })
    .sort((a, b) => Number(b.isKnown) - Number(a.isKnown) || b.worth - a.worth)
    .map(({ isKnown: _isKnown, ...candidate }) => candidate);
}

/** Takes the losses of those that have been searched. */
export function suggestionAmong(
  candidates: readonly Candidate[],
  losses: ReadonlyMap<string, number>,
): Suggestion | null {
  const [best] = candidates
    .map((candidate) => ({ ...candidate, loss: losses.get(candidate.uci) ?? Number.POSITIVE_INFINITY }))
    .filter(({ loss }) => loss <= MOST_LOSS)
    .sort((a, b) => b.worth - a.worth - WORTH_OF_A_CENTIPAWN * (b.loss - a.loss));
  return best ? { san: best.san, uci: best.uci, loss: best.loss, peers: best.peers, fit: best.fit } : null;
}
