// Plays every move that the review recommends on real cards, and counts those that are marked wrong.

import { parseArgs } from 'node:util';
import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import type { ShownSession } from '../src/app/practice/sessions.ts';
import { legalLine, sanOf } from '../src/chess/notation.ts';
import { epdOf, startPosition } from '../src/chess/position.ts';
import { pliesOf, uciOf } from '../src/explain/ply.ts';
import type { Review } from '../src/explain/review.ts';
import { isMoveStep, isOwnError } from '../src/practice/card.ts';
import { positionOf } from '../src/practice/search.ts';
import type { ShownCard } from '../src/practice/words/cards.ts';
import { serve } from '../test/support/program.ts';
import { copyOfLibrary } from './libraries.ts';
import { median } from './measure.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sessions: { type: 'string', default: '4' } },
});
if (positionals.length === 0) throw new Error('Name the folders of analysed libraries. They are copied, not changed.');

/** Read from the review as its page gets it, by position: each move's best line, and the lines of the error's reason. */
function recommendedBy({ start, moves }: Review, { game }: ShownCard): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  const add = (fen: string, line: readonly string[]) => {
    for (const ply of pliesOf(startPosition(fen), legalLine(startPosition(fen), line)))
      found.set(epdOf(ply.before), new Set(found.get(epdOf(ply.before))).add(uciOf(ply)));
  };
  for (const [ply, { best, explanation, fen }] of moves.slice(0, (game?.ply ?? 0) + 2).entries()) {
    const before = (moves[ply - 1] ?? start).fen;
    const move = best && parseSan(startPosition(before), best);
    add(before, move ? [makeUci(move)] : []);
    if (ply !== game?.ply) continue;
    add(before, explanation?.better ?? []);
    add(fen, explanation?.refutation ?? []);
  }
  return found;
}

const rows: Record<string, object> = {};
for (const data of positionals) {
  const server = await serve(copyOfLibrary(data));
  await server.post('settings', { paused: true });
  const row = { cards: 0, 'moves tried': 0, "not the card's first answer": 0, 'marked wrong': 0 };
  const [kinds, times]: [Record<string, number>, number[]] = [{}, []];
  let session: ShownSession | undefined;
  for (let round = 0; round < Number(values.sessions); round++) {
    const day = new Date().toISOString().slice(0, 10);
    session = (await server.post('practice/start', { day, after: session?.id })) as ShownSession;
    for (let index = 0; index < session.length; index++) {
      const begun = performance.now();
      session = (await server.post('practice/cards', { sitting: session.id, have: index })) as ShownSession;
      const [card, ref] = [session.cards[index], { sitting: session.id, index }];
      if (!card) break;
      times.push(performance.now() - begun);
      row.cards++;
      kinds[card.kind] = (kinds[card.kind] ?? 0) + 1;
      const review = isOwnError(card) && (await server.get(`game?id=${card.game?.gameId}`)).review;
      const recommended = review ? recommendedBy(review, card) : new Map<string, Set<string>>();
      for (const step of card.steps) {
        if (!isMoveStep(step)) continue;
        for (const move of recommended.get(epdOf(positionOf(step))) ?? []) {
          const { verdict } = await server.post('practice/try', { ...ref, step, move });
          if (!verdict) throw new Error(`${move} was not judged in ${card.fen}`);
          // The page judges the game's own move without asking.
          const isWrong = verdict === 'wrong' || (move === step.error?.uci && !step.answers.includes(move));
          row['moves tried']++;
          row["not the card's first answer"] += Number(move !== step.answers[0]);
          row['marked wrong'] += Number(isWrong);
          if (isWrong) console.log(`Marked wrong: ${sanOf(positionOf(step), move)} in ${epdOf(positionOf(step))}`);
        }
      }
      await server.post('practice/answer', { ...ref, outcome: 'right', tries: [], at: new Date().toISOString(), day });
    }
  }
  await server.stop();
  rows[data] = {
    ...row,
    ...kinds,
    'median ms to make': Math.round(median(times)),
    worst: Math.round(Math.max(...times)),
  };
}
console.table(rows);
