// The best move of some games: the only good one in its position, and the one that fewest players would find.

import { at } from '../at.ts';
import type { AnalysedGame } from '../chess/evaluation.ts';
import { needsChess960 } from '../chess/position.ts';
import { isRecapture, pliesOf, plyOf } from '../explain/ply.ts';
import { EDGE_CP } from '../explain/standing.ts';
import { deedInWords } from '../explain/words/praise.ts';
import { consequenceInWords } from '../explain/words/tactics.ts';
import { LABELS } from '../grading/labels.ts';
import { replayOf } from '../grading/steps.ts';
import type { MoveRef } from '../history/lists.ts';
import { ownPlies, type Side } from '../history/sides.ts';
import { Forecast } from '../human/network.ts';
import type { Weights } from '../human/weights.ts';
import { wholePercent } from '../wording.ts';
import { spotAt } from './examine.ts';
import { onlyMove } from './fresh/clear-tactic.ts';
import { gainFrom } from './kinds/tactic.ts';
import { NODES, positionOf, type Search } from './search.ts';

const MOST = { weighed: 120, searched: 6 };
const GLANCE_NODES = 8000;
const MARGINS = { least: -EDGE_CP, others: 400, gap: 80 };
/** A move that more would play is no feat. */
const OBVIOUS = 0.7;

/** The best moves that were made where most is usually lost. */
export function featsIn(sides: readonly Side[]): MoveRef[] {
  const isFeat = ({ moves }: Side, ply: number) =>
    ply > 0 && LABELS[moves.label(ply)] === 'best' && moves.before(ply) >= -EDGE_CP;
  return sides
    .flatMap((side) => ownPlies(side, (ply) => isFeat(side, ply)).map((ply) => ({ side, ply })))
    .sort((a, b) => b.side.moves.usualLoss(b.ply) - a.side.moves.usualLoss(a.ply))
    .slice(0, MOST.weighed)
    .map(({ side, ply }) => ({ gameId: side.game.id, ply }));
}

interface Feat extends MoveRef {
  analysed: AnalysedGame;
}

/** Undefined if a deep search bears none of them out. */
export async function bestMoveAmong(
  feats: readonly Feat[],
  { weights, level, search }: { weights: Weights; level: number; search: Search },
): Promise<{ feat: Feat; text: string } | undefined> {
  const weighed = feats.flatMap((feat) => {
    const [{ ply }, replay] = [feat, replayOf(feat.analysed.game)];
    const [previous, played] = [ply - 1, ply].map((each) => plyOf(at(replay.positions, each), at(replay.moves, each)));
    if (!played || needsChess960(at(replay.positions, 0)) || isRecapture(played, previous)) return [];
    const [uci, forecast] = [at(replay.moves, ply), new Forecast(weights, replay, ply)];
    const chance = at(forecast.blindChancesAt(level), forecast.moves.indexOf(uci));
    return chance <= OBVIOUS ? { feat, uci, previous, chance } : [];
  });
  let searched = 0;
  for (const { feat, uci, previous, chance } of weighed.sort((a, b) => a.chance - b.chance)) {
    const spot = spotAt(feat.analysed, feat.ply);
    // Most rare moves are only one good move of several, which a glance shows.
    if ((await onlyMove(spot, MARGINS, GLANCE_NODES, search))?.line[0] !== uci) continue;
    if (++searched > MOST.searched) break;
    const best = await onlyMove(spot, MARGINS, NODES.reply, search);
    if (best?.line[0] !== uci) continue;
    const [gain, line] = [gainFrom(spot, best), pliesOf(positionOf(spot), best.line)];
    const deed = gain ? `The point is ${consequenceInWords(gain, line)}.` : deedInWords(line, previous);
    const rarity = `No other move came near it, and an estimated ${wholePercent(chance)} of players at this level would play it.`;
    return { feat, text: [deed, rarity].filter(Boolean).join(' ') };
  }
  return undefined;
}
