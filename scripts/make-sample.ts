// Has a strength-limited Stockfish play the sample history. Seeded, so it writes the same file every time.
// SamplePlayer has three habits: lapses in the French Defense as Black, lapses past move 25, and one opening trap.

import { writeFileSync } from 'node:fs';
import { Chess } from 'chessops/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import { seededRandom } from '../bench/random.ts';
import { at } from '../src/at.ts';
import type { Color, Result } from '../src/chess/game.ts';
import { sanLine } from '../src/chess/notation.ts';
import { moveOf } from '../src/chess/position.ts';
import { cappedCp, seenBy } from '../src/chess/score.ts';
import { makeClockReading } from '../src/chess/time-control.ts';
import { Engine } from '../src/engine/engine.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { makePgn } from '../src/pgn/writer.ts';

const GAMES = 120;
const LONGEST_PLIES = 110;
const LAPSES = { usual: 0.04, inFrench: 0.3, late: 0.5 };
const FRENCH = ['e4 e6 d4 d5 e5 c5', 'e4 e6 d4 d5 Nc3 Nf6', 'e4 e6 d4 d5 exd5 exd5', 'e4 e6 d4 d5 Nd2 c5'];
const REPERTOIRE: Record<Color, string[]> = {
  white: [
    'e4 e5 Nf3 Nc6 Bc4 Bc5',
    'e4 e5 Nf3 Nc6 Bc4 Nf6 d3',
    'e4 e5 Nf3 Nc6 d4 exd4',
    'e4 c5 Nf3 d6 d4 cxd4',
    'e4 c5 c3 d5',
    'e4 c6 d4 d5 e5 Bf5',
    'e4 d5 exd5 Qxd5 Nc3',
    'd4 d5 c4 e6 Nc3 Nf6',
    'd4 d5 c4 c6 Nf3 Nf6',
    'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6',
    'd4 d5 Nf3 Nf6 Bf4 c5',
    'd4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5 Nxd5 Bxd8 Bb4+',
  ],
  black: [
    ...FRENCH,
    'e4 e5 Nf3 Nc6 Bb5 a6',
    'e4 e5 Nf3 Nc6 Bc4 Bc5',
    'd4 d5 c4 e6 Nc3 Nf6',
    'd4 d5 Bf4 Nf6 e3 c5',
    'c4 e5 Nc3 Nf6',
    'Nf3 d5 g3 Nf6',
  ],
};

const random = seededRandom(2025);
const pick = <T>(items: readonly T[]): T => at(items, Math.floor(random() * items.length));
const engine = await Engine.start(processEngines({}));

/** A shallow search with a blurred choice among its best moves. In a lapse, any move that looks fine at a glance. */
async function choose(position: Chess, moves: string[], isLapse: boolean) {
  const limit = { depth: isLapse ? 1 : 5 };
  const lines = await engine.search({ fen: INITIAL_FEN, moves, position, limit, lines: isLapse ? 14 : 2 });
  const scored = lines.map(({ line, score }) => ({ move: at(line, 0), cp: cappedCp(seenBy(position.turn, score)) }));
  const best = at(scored, 0);
  return { move: pick(isLapse ? scored : scored.filter(({ cp }) => cp > best.cp - 15)).move, cp: best.cp };
}

async function play(color: Color, book: string): Promise<{ moves: string[]; result: Result }> {
  const position = Chess.default();
  const moves: string[] = [];
  await engine.newGame();
  while (!position.isEnd() && moves.length < LONGEST_PLIES) {
    const booked = parseSan(position, book.split(' ')[moves.length] ?? '');
    const habit = position.fullmoves > 25 ? LAPSES.late : FRENCH.includes(book) ? LAPSES.inFrench : LAPSES.usual;
    const isLapse = random() < (position.turn === color ? habit : 2 * LAPSES.usual);
    const { move, cp } = booked ? { move: makeUci(booked), cp: 0 } : await choose(position, moves, isLapse);
    if (cp < -600 && random() < 0.4) return { moves, result: position.turn === 'white' ? '0-1' : '1-0' };
    moves.push(move);
    position.play(moveOf(move));
  }
  const winner = position.outcome()?.winner;
  return { moves, result: winner ? (winner === 'white' ? '1-0' : '0-1') : '1/2-1/2' };
}

let pgn = '';
for (let index = 0; index < GAMES; index++) {
  const color = index % 2 === 0 ? 'white' : 'black';
  const { moves, result } = await play(color, at(REPERTOIRE[color], (index >> 1) % REPERTOIRE[color].length));
  const opponent = `Opponent ${1 + Math.floor(random() * 60)}`;
  const clocks = [600, 600];
  const tags = {
    Event: 'Generated sample game',
    Date: new Date(Date.UTC(2025, 0, 2 + 2 * index)).toISOString().slice(0, 10),
    White: color === 'white' ? 'SamplePlayer' : opponent,
    Black: color === 'black' ? 'SamplePlayer' : opponent,
    TimeControl: '600+5',
  };
  const nodes = sanLine(Chess.default(), moves).map((san, ply) => {
    clocks[ply % 2] = Math.round(at(clocks, ply % 2) * (1 - random() * (ply < 8 ? 0.01 : 0.07)) + 5);
    return { san, nags: [], variations: [], comments: [`[%clk ${makeClockReading(at(clocks, ply % 2))}]`] };
  });
  pgn += makePgn({ fen: null, result, tags }, { comments: [], moves: nodes });
}
engine.stop();
writeFileSync(new URL('../sample/games.pgn', import.meta.url), pgn);
