import { expect, test } from 'vitest';
import { gamesOf, pgnOf } from '../../test/support/games.ts';
import { parsePgn } from '../pgn/reader.ts';
import { conclusionOf } from './game-ending.ts';
import { positionAt } from './position.ts';
import { secondsSpent } from './time/timing.ts';

const LICHESS = 'https://lichess.org/abcd1234';

const BARE_KING = '7k/8/8/8/8/8/8/K5Q1 b - - 0 1';

function concluded(tags, moves) {
  const [game] = gamesOf(pgnOf(tags, moves));
  return conclusionOf(game, positionAt(game, game.moves.length));
}

test.each([
  [{ Termination: 'Normal' }, '1. f3 e5 2. g4 Qh4# 0-1', 'checkmate'],
  [{ Termination: 'Normal' }, '1. e4 1-0', 'resignation'],
  [{ Termination: 'Normal' }, '1. e4 1/2-1/2', 'agreement'],
  [{ Termination: 'Normal' }, '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 1/2-1/2', 'repetition'],
  [{ Termination: 'Time forfeit' }, '1. e4 1-0', 'time'],
  [{ Termination: 'Abandoned' }, '1. e4 1-0', 'abandoned'],
  [{ Termination: 'Rules infraction' }, '1. e4 1-0', 'rules infraction'],
  [{ Site: LICHESS }, '1. e4 1-0', 'resignation'],
  [{ Termination: 'on_time won by resignation' }, '1. e4 1-0', 'resignation'],
  [{ Termination: 'resigns won on time' }, '1. e4 1-0', 'time'],
  [{ Termination: 'Player won - game abandoned' }, '1. e4 1-0', 'abandoned'],
  [{ Termination: 'Game drawn by agreement' }, '1. e4 1/2-1/2', 'agreement'],
  [{ Termination: 'Game drawn by timeout vs insufficient material' }, '1. e4 1/2-1/2', 'time'],
  [{ Termination: 'Game drawn by 50-move rule' }, '1. e4 1/2-1/2', 'fifty-move rule'],
  [{ Termination: 'GUI adjudication' }, '1. e4 1-0', 'adjudication'],
  [{ FEN: '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1', Termination: 'Time forfeit' }, '1. Qg6 1/2-1/2', 'stalemate'],
  [{ Site: 'FICS' }, '1. e4 {Black forfeits on time} 1-0', 'time'],
  [{ Site: 'FICS' }, '1. e4 { Black resigns. } 1-0', 'resignation'],
  [{ Site: 'A club' }, '1. e4 {Black resigns too often} 1-0', null],
  [{ Site: 'A club' }, '1. e4 {White should play for a repetition} 1-0', null],
  [{ Site: 'A club' }, '1. e4 1-0', null],
  [{ Termination: 'Unterminated' }, '1. e4 *', null],
  [{ Site: 'A club' }, '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *', null],
  [{ Site: LICHESS, Termination: 'Unknown' }, '1. e4 1-0', null],
  [{ Site: LICHESS, FEN: BARE_KING }, '1... Kh7 1/2-1/2', null],
  [{ Site: LICHESS, Termination: 'Time forfeit' }, '1. e4 1/2-1/2', 'abandoned'],
  [{ Site: LICHESS, Termination: 'Time forfeit', FEN: BARE_KING }, '1... Kh7 1/2-1/2', 'time'],
  [{ Site: LICHESS, Termination: 'Time forfeit', FEN: BARE_KING }, '1... Kh7 2. Qg2 1/2-1/2', 'abandoned'],
  [{ Termination: 'Time forfeit', FEN: '6nk/8/8/8/8/8/P7/K7 b - - 0 1' }, '1... Kh7 1/2-1/2', 'time'],
  [{ Site: 'FICS' }, '1. e4 {Both players ran out of time} 1/2-1/2', null],
  [{ Termination: 'Time forfeit' }, '1. e4 e5 { White left the game. } 0-1', 'abandoned'],
  [{ Termination: 'Time forfeit' }, '1. e4 f6 { 0-1 White left\nthe game. } (1... e5 { Better. }) 0-1', 'abandoned'],
  [{ Site: 'FICS' }, '1. e4 $1 { [%eval 0.3] Black resigns (Pawnprint: A draw by agreement.) } 1-0', 'resignation'],
  [{ Site: 'A club' }, '1. e4 { Black resigns } e5 (1... c5 { Black resigns }) 1-0', null],
])('%j %s ends by %s', (tags, moves, ending) => {
  expect(concluded(tags, moves).ending).toBe(ending);
});

test.each([
  ['tempo a gagné par abandon', '1-0', 'resignation'],
  ['tempo a gagné au temps', '1-0', 'time'],
  ['tempo a gagné - partie abandonnée', '1-0', 'abandoned'],
  ['Victoria de tempo por abandono', '1-0', 'resignation'],
  ['zeit_geist ha ganado por tiempo', '1-0', 'time'],
  ['x_tempo venceu por desistência', '1-0', 'resignation'],
  ['tempo venceu por abandono', '1-0', null],
  ['tempo ha vinto per abbandono', '1-0', 'resignation'],
  ['tempo gewann durch Zeitüberschreitung', '1-0', 'time'],
  ['tempo hat durch Aufgabe gewonnen', '1-0', 'resignation'],
  ['tempo выиграл по времени', '1-0', 'time'],
  ['tempo wygrał przez rezygnację', '1-0', 'resignation'],
  ['tempo님이 기권으로 승리했습니다', '1-0', 'resignation'],
  ['tempo ha ganado por jaque mate', '1-0', null],
  ['tempo ameshinda', '1-0', null],
  ['Partida en tablas por mutuo acuerdo', '1/2-1/2', 'agreement'],
  ['Nulle au temps contre matériel insuffisant', '1/2-1/2', 'time'],
  ['Tablas por material insuficiente', '1/2-1/2', 'insufficient material'],
])('Chess.com\'s "%s" (%s) is %s', (Termination, result, ending) => {
  expect(concluded({ Site: 'Chess.com', White: 'tempo', Termination }, `1. e4 ${result}`).ending).toBe(ending);
});

test.each([
  [{ Result: '*' }, '1. f3 e5 2. g4 Qh4# *', '0-1', []],
  [{ Event: '?' }, '1. f3 e5 2. g4 Qh4', '0-1', []],
  [{ FEN: '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1' }, '1. Qg6 *', '1/2-1/2', []],
  [{ FEN: '7k/6Q1/8/8/8/8/8/K7 b - - 0 1' }, '1... Kxg7 *', '1/2-1/2', []],
  [{ Result: '1-0' }, '1. f3 e5 2. g4 Qh4# 1-0', '0-1', ['resultAgainstBoard']],
  [{ Result: '1/2-1/2' }, '1. f3 e5 2. g4 Qh4# 0-1', '0-1', ['resultAgainstBoard']],
  [{ FEN: '7k/8/5K2/8/8/8/8/6Q1 w - - 0 1' }, '1. Qg6 1-0', '1/2-1/2', ['resultAgainstBoard']],
  [{ Result: '1-0' }, '1. e4 0-1', '1-0', ['resultsDisagree']],
])('%j %s has the result %s', (tags, moves, result, notes) => {
  const entries = parsePgn(pgnOf(tags, moves));
  expect([entries.pop().game.result, entries.map(({ notice }) => notice.code)]).toEqual([result, notes]);
});

test('the time spent allows for the increment, and is unknown where a reading is missing or time was added', () => {
  const clocks = [180, 180, 175.5, null, 177.5, 170, 400];
  expect(secondsSpent({ moves: clocks.map(() => ''), clocks, fen: null, tags: { TimeControl: '180+2' } })).toEqual([
    null,
    null,
    6.5,
    null,
    0,
    null,
    null,
  ]);
});
