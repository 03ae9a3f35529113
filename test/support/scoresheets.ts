// One analysed game of the sample, as several records of it, with cards that need no engine.

import { readFileSync } from 'node:fs';
import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import { expect } from 'vitest';
import { findAnalysed, keepAnalysis } from '../../src/app/analysis/analyses.ts';
import { sanLine } from '../../src/chess/notation.ts';
import { afterMove, epdOf, fenOf, legalMoves, positionAt, startPosition } from '../../src/chess/position.ts';
import { whoOf } from '../../src/chess/who.ts';
import { showMove } from '../../src/history/moments.ts';
import { idOf } from '../../src/pgn/identity.ts';
import { treeOf } from '../../src/pgn/tree.ts';
import { examine } from '../../src/practice/examine.ts';
import { confirmedError } from '../../src/practice/stored-card.ts';
import { saveCard } from '../../src/store/cards.ts';
import { loadGame } from '../../src/store/games.ts';
import { findSession, updateSession } from '../../src/store/practice.ts';
import { gamesOf, pgnOf, SAMPLE } from './games.ts';

const STORED = JSON.parse(readFileSync(new URL('../../sample/analyses.json', import.meta.url), 'utf8')).games;

/** Where the second scoresheet goes its own way. */
export const PARTING = 29;
const OTHER_PLIES = 40;

const errorAt = (analysed, gameId, ply) =>
  confirmedError(showMove(analysed, { gameId, ply }), examine(analysed, ply, null).step, 'centipawn');

function withErrors(game) {
  const analysed = { game, analysis: STORED[idOf(game)].analysis };
  const errorAmong = (from, to) =>
    [...game.moves.keys()].slice(from, to).find((ply) => ply % 2 === 0 && errorAt(analysed, '', ply));
  return { ...analysed, early: errorAmong(0, 24), late: errorAmong(OTHER_PLIES + 2) };
}

const source = withErrors(SAMPLE.find((game) => withErrors(game).early && withErrors(game).late));

/** White's errors: one that both scoresheets have, and one past the end of the second. */
export const { early: EARLY, late: LATE } = source;

function otherWay(moves) {
  if (moves.length === OTHER_PLIES) return moves;
  const position = positionAt({ fen: null, moves }, moves.length);
  const goesOn = (move) => makeUci(move) !== source.game.moves[moves.length] && !afterMove(position, move).isEnd();
  return otherWay([...moves, makeUci(legalMoves(position).find(goesOn))]);
}

export const LINES = {
  whole: source.game.moves,
  other: otherWay(source.game.moves.slice(0, PARTING)),
  start: source.game.moves.slice(0, PARTING - 3),
};

export const fenAt = (line, ply) => fenOf(positionAt({ fen: null, moves: LINES[line] }, ply));
export const epdAt = (line, ply) => epdOf(startPosition(fenAt(line, ply)));

export function scoresheet(line, tags = {}, commentAt = () => '') {
  const sans = sanLine(startPosition(null), LINES[line]).map((san, ply) => `${san} ${commentAt(ply)}`);
  const all = { White: 'Alder, Mira', Black: 'Brook, Tom', Date: '2025.01.01', Round: '5', ...tags };
  return pgnOf(all, `${sans.join(' ')} ${line === 'start' ? '*' : source.game.result}`);
}

let answers = 0;

/**
 * Gives a game that has the whole line its analysis, and White a card for an error, answered rightly in a new session.
 * Returns that session, which has the other error still to ask.
 */
export async function answerCard(app, gameId, ply) {
  const { library } = await app.service.workspace('own');
  const game = loadGame(library, gameId);
  const [owner, card] = [whoOf(game, 'white'), epdAt('whole', ply)];
  // A second answer on one day would not count.
  const day = new Date(Date.UTC(2025, 0, ++answers)).toISOString().slice(0, 10);
  await library.write(() => keepAnalysis(library, game, source.analysis));
  const scope = `player=${encodeURIComponent(game.white)}&refs=${game.id}:${LATE},${game.id}:${EARLY}`;
  const { id } = await app.post(`practice/start?${scope}`, { day });
  await library.write(() => {
    saveCard(library, owner, card, errorAt(findAnalysed(library, gameId), game.id, ply));
    const asked = { card, owner, kind: 'better', theme: 'other', side: 'white', fen: fenAt('whole', ply), steps: [] };
    updateSession(library, {
      ...findSession(library, id),
      cards: [{ ...asked, best: [], played: [], game: { gameId: game.id, ply } }],
    });
  });
  const answer = { sitting: id, index: 0, outcome: 'right', tries: [], at: new Date().toISOString(), day };
  expect(await app.post('practice/answer', answer)).toEqual({});
  return id;
}

function* commentsIn({ comments, moves }, start) {
  let position = start;
  yield [epdOf(position), comments];
  for (const { san, comments: own, variations } of moves) {
    for (const variation of variations) yield* commentsIn(variation, position);
    position = afterMove(position, parseSan(position, san));
    yield [epdOf(position), own];
  }
}

/** The position of each comment that has this text, in any line of any game. */
export const placesOf = (text, pgn) =>
  gamesOf(pgn).flatMap((game) =>
    [...commentsIn(treeOf(game), startPosition(null))].flatMap(([epd, comments]) =>
      comments.join(' ').split(text).slice(1).fill(epd),
    ),
  );
