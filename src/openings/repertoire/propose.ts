// A repertoire from the games that a player has played.

import { positionKey } from '../../chess/path.ts';
import { epdOf } from '../../chess/position.ts';
import { labelOf } from '../../grading/labels.ts';
import type { Chosen } from '../chosen.ts';
import { isWorthBlaming } from '../errors.ts';
import { extended, lineOf, type OpeningLine } from '../line.ts';
import { type Branch, branchesOf, type OpeningTree, type Visit } from '../tree.ts';
import { verdictOn } from '../verdicts.ts';
import { NO_ENTRY, type Repertoire } from './repertoire.ts';

/** A repertoire goes by so many of the newest games with its colour: openings change. */
export const REPERTOIRE_GAMES = 200;
/** Of those, a game counts half after so many more. */
const HALF_LIFE = 50;
const MOST_PLIES = 20;
/** A move must have been played twice, except this early in the games of a player who has few. */
const ONCE_IS_ENOUGH = { games: 30, plies: 6 };

export interface Proposing {
  /** The player's newest games with that colour. */
  tree: OpeningTree;
  /** As it is. Its moves are followed, and never replaced. */
  repertoire: Repertoire;
  chosen: Chosen;
  /** In UCI: the line after which to add. By default it is the start. */
  from?: string[];
  /** In centipawns, for a move after some others that no analysed game has. */
  lossOf(way: readonly string[], uci: string): Promise<number>;
}

/** A move to add, and the way to it. Both are in UCI. */
export interface Proposed {
  way: string[];
  uci: string;
}

/** The player's usual move, wherever the repertoire has none and they have one that is no error. The earliest first. */
export async function propose({ tree, repertoire, chosen, from = [], lossOf }: Proposing): Promise<Proposed[]> {
  const weightOf = (visits: readonly Visit[]) =>
    visits.reduce((sum, { game }) => sum + 0.5 ** ((tree.games.length - 1 - game.index) / HALF_LIFE), 0);

  function usualIn({ position, sans }: OpeningLine): Branch[] {
    const least = tree.games.length < ONCE_IS_ENOUGH.games && sans.length < ONCE_IS_ENOUGH.plies ? 1 : 2;
    const { dropped } = repertoire.entries.get(epdOf(position)) ?? NO_ENTRY;
    return branchesOf(sans.length < MOST_PLIES ? tree.visitsTo(position) : [])
      .filter(({ uci, visits }) => visits.length >= least && !dropped.includes(uci))
      .sort((a, b) => weightOf(b.visits) - weightOf(a.visits));
  }

  async function soundIn(line: OpeningLine, way: readonly string[]): Promise<string | undefined> {
    for (const { uci, visits } of usualIn(line)) {
      if (chosen.has(line.position, uci)) return uci;
      const label = verdictOn(visits, tree.scale)?.label ?? labelOf(await lossOf(way, uci));
      if (!isWorthBlaming(label, extended(line, uci))) return uci;
    }
    return undefined;
  }

  const [waiting, seen] = [[{ line: lineOf(from), way: from }], new Set<number>()];
  const proposed: Proposed[] = [];
  for (const { line, way } of waiting) {
    if (seen.has(positionKey(line.position))) continue;
    seen.add(positionKey(line.position));
    const onward = [...(repertoire.at(line.position)?.moves ?? [])];
    if (line.position.turn !== repertoire.color) onward.push(...usualIn(line).map(({ uci }) => uci));
    else if (onward.length === 0) {
      const uci = await soundIn(line, way);
      if (!uci) continue;
      proposed.push({ way, uci });
      onward.push(uci);
    }
    if (way.length < MOST_PLIES)
      waiting.push(...onward.map((uci) => ({ line: extended(line, uci), way: [...way, uci] })));
  }
  return proposed;
}
