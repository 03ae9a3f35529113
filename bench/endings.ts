// Holds what explanations claim of pawn endings against the Syzygy tablebases, in the folder that PAWNPRINT_SYZYGY names.

import type { Chess } from 'chessops/chess';
import { makeUci } from 'chessops/util';
import { checkMove } from '../src/analysis/check.ts';
import { at } from '../src/at.ts';
import { afterMove, fenOf, legalMoves, passed } from '../src/chess/position.ts';
import { Engine } from '../src/engine/engine.ts';
import { resultChangeIn } from '../src/explain/endgames/outcome.ts';
import { type EndgameIdea, endgameIdeaIn } from '../src/explain/endgames.ts';
import { type Facts, factsOf } from '../src/explain/facts.ts';
import { distance } from '../src/explain/pawns.ts';
import { endgameInWords } from '../src/explain/words/endgames.ts';
import { replayOf } from '../src/grading/steps.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { seededRandom, shuffled } from './random.ts';
import { randomPosition, syzygyResult } from './syzygy.ts';

const MEN = ['KPkp', 'KPkp', 'KPkp', 'KPPk', 'Kkpp', 'KPk'];
const OUTCOMES = ['lost', 'drawn', 'won'];
const [size = 300, seed = 2] = process.argv.slice(2).map(Number);
const folder = process.env.PAWNPRINT_SYZYGY;
if (!folder) throw new Error('Set PAWNPRINT_SYZYGY to a folder with the tablebases of three and four men.');

const random = seededRandom(seed);
const forWhite = (position: Chess): number => syzygyResult(folder, position) * (position.turn === 'white' ? 1 : -1);

/** Scattered men nearly always race. Here the kings have to fight. */
const isClose = ({ board }: Chess): boolean =>
  [...board.occupied].every((a) => [...board.occupied].every((b) => distance(a, b) <= 3));

function randomError(men: string, mustBeClose: boolean): { fen: string; moves: string[] } {
  for (;;) {
    const position = randomPosition(men, random);
    if (mustBeClose && !isClose(position)) continue;
    const [result, move] = [forWhite(position), at(shuffled(legalMoves(position), random), 0)];
    const after = afterMove(position, move);
    if (!after.isEnd() && forWhite(after) !== result) return { fen: fenOf(position), moves: [makeUci(move)] };
  }
}

const isZugzwang = (position: Chess): boolean => forWhite(position) !== forWhite(passed(position));

/** With every other pawn off the board. */
function alone(position: Chess, pawn: number): Chess {
  const bare = position.clone();
  for (const square of position.board.pawn.without(pawn)) bare.board.take(square);
  bare.epSquare = undefined;
  return bare;
}

/** The line shown needs no error by either side, the better move keeps the result, and the idea is what it is called. */
function holds(idea: EndgameIdea, { played, best }: Facts): boolean {
  const [better, first, last] = [at(best.plies, 0), at(idea.shown, 0), at(idea.shown, idea.shown.length - 1)];
  const result = forWhite(first.before);
  if (forWhite(better.after) !== forWhite(played.before)) return false;
  if (idea.shown.some(({ after }) => forWhite(after) !== result)) return false;
  if (idea.guard?.kind === 'tempo' && !isZugzwang(better.after)) return false;
  switch (idea.kind) {
    case 'opposition':
    case 'zugzwang':
      return isZugzwang(first.after);
    case 'keySquare':
      return result !== 0 && !isZugzwang(last.after);
    case 'square': {
      const start = idea.about === 'better' ? better : played;
      return forWhite(alone(start.after, start.move.from === idea.pawn ? start.move.to : idea.pawn)) !== 0;
    }
    case 'cannotWin':
    case 'kingInFront':
    case 'missedRace':
      return result === 0;
    default:
      return true;
  }
}

const engine = await Engine.start(processEngines({}));
const table: Record<string, { claimed: number; wrong: number }> = {};
for (let index = 0; index < size; index++) {
  const game = { ...randomError(at(MEN, index % MEN.length), index >= size / 2), result: '*' as const, tags: {} };
  const facts = factsOf(replayOf(game), { positions: [], checks: [await checkMove(game, 0, engine)] }, 0, null);
  const [change, idea, { played, step }] = [resultChangeIn(facts), endgameIdeaIn(facts), facts];
  const count = (claim: string, isTrue: boolean) => {
    const { claimed = 0, wrong = 0 } = table[claim] ?? {};
    table[claim] = { claimed: claimed + 1, wrong: wrong + Number(!isTrue) };
    if (!isTrue) console.log(claim, game.fen, ...game.moves, idea ? endgameInWords(idea, facts).fault : '');
  };
  const truth = (position: Chess) => OUTCOMES[1 + forWhite(position) * (step.color === 'white' ? 1 : -1)];
  if (change) count('change of result', change.from === truth(played.before) && change.to === truth(played.after));
  if (idea) count(idea.kind, holds(idea, facts));
}
engine.stop();
console.log(`${size} moves that change the result`);
console.table(table);
