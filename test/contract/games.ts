// Invented games that fill every field. Their faults are so gross that no change of engine or statistics hides them.
import { Chess } from 'chessops/chess';
import { makeSan, parseSan } from 'chessops/san';
import { seededRandom } from '../../bench/random.ts';
import { pgnOf } from '../support/games.ts';

const PLIES = 30;
const GAMES_AN_OPENING = 30;
const BLUNDER_PAWNS = 2.5;
const USUAL_BLUNDER_RATE = 0.25;

/** Student has White in these: one weakness, one strength, and the usual to compare them with. */
const OPENINGS = [
  { line: 'e4 e5 f4', blunderRate: 0.6 },
  { line: 'd4 d5 c4 e6', blunderRate: 0.02 },
  { line: 'e4 c5', blunderRate: USUAL_BLUNDER_RATE },
];

/** Without promotions. */
export const legalMoves = (position: Chess) =>
  [...position.allDests()]
    .flatMap(([from, dests]) => [...dests].map((to) => ({ from, to })))
    .filter((move) => position.isLegal(move));

/** Never a check, so that no game ends early. */
function randomSan(position: Chess, random: () => number): string {
  const quiet = legalMoves(position).filter((move) => {
    const after = position.clone();
    after.play(move);
    return !after.isCheck();
  });
  return makeSan(position, quiet[Math.floor(random() * quiet.length)]);
}

function scoredMoves({ line, blunderRate }, random: () => number): string {
  const [position, book] = [Chess.default(), line.split(' ')];
  // A side's next sound move wins back what it lost, so no game is ever decided.
  const lost = { white: 0, black: 0 };
  return Array.from({ length: PLIES }, (_, ply) => {
    const { turn, fullmoves } = position;
    const san = book[ply] ?? randomSan(position, random);
    position.play(parseSan(position, san));
    const rate = turn === 'white' ? blunderRate : USUAL_BLUNDER_RATE;
    // The gambit is always an error, which makes it a repeat.
    const isBlunder = ply < book.length ? san === 'f4' : random() < rate && lost[turn] < 2 * BLUNDER_PAWNS;
    lost[turn] = isBlunder ? lost[turn] + BLUNDER_PAWNS : 0;
    return `${turn === 'white' ? `${fullmoves}. ` : ''}${san} { [%eval ${lost.black - lost.white}] [%clk 0:04:${59 - ply}] }`;
  }).join(' ');
}

function studentGame(index: number): string {
  const result = ['1-0', '0-1', '1/2-1/2', '1-0'][index % 4];
  const tags = {
    Event: index % 5 === 0 ? 'Casual game' : 'Rated game',
    Site: `https://lichess.org/game${String(index).padStart(4, '0')}`,
    Date: new Date(Date.UTC(2024, 0, 1 + index)).toISOString().slice(0, 10).replaceAll('-', '.'),
    White: 'Student',
    Black: `Rival ${index}`,
    Result: result,
    WhiteElo: 1500,
    BlackElo: 1500 + index,
    TimeControl: index % 2 === 0 ? '300' : '300+10',
  };
  return pgnOf(tags, `${scoredMoves(OPENINGS[index % OPENINGS.length], seededRandom(index))} ${result}`);
}

export const STUDENT_GAMES = GAMES_AN_OPENING * OPENINGS.length;

/** Scored by `[%eval]`, one a day from 1 January 2024: findings, strengths and repeats without an engine. */
export const STUDENT_PGN = Array.from({ length: STUDENT_GAMES }, (_, index) => studentGame(index)).join('');

/** Exporting moves searches for the reason of every error, so it stops here: Pupil's games and one of these. */
export const EARLY_GAMES_UNTIL = '2024-01-01';

/** One of those, for where one is enough. */
export const SCORED_PGN = studentGame(0);

const pupilGame = (Black: string, moves: string): string =>
  pgnOf({ White: 'Pupil', Black, Date: '2023.05.01', Result: '0-1' }, moves);

/** For the engine, since only it gives best moves. Pupil allows a mate in one twice, and once it is missed. */
export const PUPIL_PGN = pupilGame('Tutor', '1. f3 e5 2. g4 Qh4# 0-1') + pupilGame('Dozer', '1. f3 e5 2. g4 a6 0-1');

/** Scored, with as many nulls as a game can have: no date, opening, clock or rating, and no move by Black. */
export const BARE_PGN = pgnOf(
  { White: 'Loner', Black: 'Nobody', FEN: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' },
  '{ [%eval 0.5] } 1. e4 { [%eval 0.4] } *',
);

/** A game that is skipped, and one that is read with a note. */
export const FAULTY_PGN =
  pgnOf({ White: 'Careless', Black: 'Nobody' }, '1. e4 e5 2. Ke3 *') +
  pgnOf({ White: 'Sloppy', Black: 'Nobody', Result: '1-0' }, '1. e4 { [%eval 0.2] } e5 { [%eval 0.2] } 0-1');

/** Never analysed. */
export const UNSCORED_PGN = pgnOf({ White: 'Latecomer', Black: 'Nobody' }, '1. d4 d5 *');
