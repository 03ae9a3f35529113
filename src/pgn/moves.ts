import { type Chess, normalizeMove } from 'chessops/chess';
import { parseSan } from 'chessops/san';
import { isNormal, type NormalMove } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import {
  type Convention,
  isNullMove,
  LANGUAGES,
  type Language,
  type Spelling,
  showsCase,
  spellingsOf,
} from './spelling.ts';

export type MoveFault = 'malformed' | 'illegal' | 'ambiguous' | 'null';

export interface ReadLine {
  moves: NormalMove[];
  convention: Convention;
  /** Whether any move was not in standard notation. */
  respelt: boolean;
}

export interface LineFault {
  fault: MoveFault;
  index: number;
}

/** Bounds the search through a game whose letter case tells nothing. */
const MOST_FORKS = 64;

function movesSpelt(position: Chess, spelling: Spelling): NormalMove[] {
  const { board, turn } = position;
  if ('castles' in spelling) {
    const [from, to] = [board.kingOf(turn), position.castles.rook[turn][spelling.castles]];
    return from !== undefined && to !== undefined && position.isLegal({ from, to }) ? [{ from, to }] : [];
  }
  const { role, rank, to, promotion } = spelling;
  const file = spelling.file ?? (role === 'pawn' ? to % 8 : undefined);
  return [...(role ? board.pieces(turn, role) : board[turn])]
    .filter((from) => (file ?? from % 8) === from % 8 && (rank ?? from >> 3) === from >> 3)
    .map((from) => ({ from, to, promotion }))
    .filter((move) => position.isLegal(move))
    .map((move) => normalizeMove(position, move))
    .filter(isNormal);
}

/** The legal moves that a word can mean: one for each way of reading it. */
export function readMove(position: Chess, word: string, convention: Convention): NormalMove[] | MoveFault {
  if (isNullMove(word)) return 'null';
  const spellings = spellingsOf(word, convention);
  if (spellings.length === 0) return 'malformed';
  const readings = spellings.map((spelling) => movesSpelt(position, spelling));
  const certain = new Map(
    readings.flatMap((moves) => (moves.length === 1 ? moves : [])).map((move) => [makeUci(move), move]),
  );
  if (certain.size > 0) return [...certain.values()];
  return readings.some((moves) => moves.length > 1) ? 'ambiguous' : 'illegal';
}

const sameMove = (a: NormalMove, b: NormalMove): boolean => makeUci(a) === makeUci(b);

/** One of the readings that reach the end, if they agree; otherwise the fault of the one that got furthest. */
function settle(outcomes: (ReadLine | LineFault)[]): ReadLine | LineFault {
  const [line, ...rivals] = outcomes.filter((outcome) => 'moves' in outcome);
  if (!line) return outcomes.filter((outcome) => 'fault' in outcome).reduce((a, b) => (b.index > a.index ? b : a));
  const index = line.moves.findIndex((move, ply) => rivals.some((rival) => !sameMove(at(rival.moves, ply), move)));
  return index < 0 ? line : { fault: 'ambiguous', index };
}

function readIn(convention: Convention, start: Chess, words: readonly string[]): ReadLine | LineFault {
  const isPlain = convention.language === 'English' && !convention.caseless;
  let forks = 0;
  let respelt = false;
  const follow = (position: Chess, moves: NormalMove[]): ReadLine | LineFault => {
    for (let index = moves.length; index < words.length; index++) {
      const word = at(words, index);
      const standard = isPlain ? parseSan(position, word) : undefined;
      const options = standard && isNormal(standard) ? [standard] : readMove(position, word, convention);
      if (typeof options === 'string') return { fault: options, index };
      respelt ||= !standard && !parseSan(position, word);
      if (options.length > 1) {
        if (++forks > MOST_FORKS) return { fault: 'ambiguous', index };
        const outcomes = options.map((move) => {
          const next = position.clone();
          next.play(move);
          return follow(next, [...moves, move]);
        });
        // A fork left unexplored or unsettled could be the true game.
        return (
          outcomes.find((outcome) => 'fault' in outcome && outcome.fault === 'ambiguous' && forks > MOST_FORKS) ??
          settle(outcomes)
        );
      }
      moves.push(at(options, 0));
      position.play(at(options, 0));
    }
    return { moves, convention, respelt };
  };
  return follow(start.clone(), []);
}

const FOREIGN = (Object.keys(LANGUAGES) as Language[]).filter((language) => language !== 'English');

/** Reads a main line. The language is settled once for the whole game, and English has the first claim. */
export function readLine(start: Chess, words: readonly string[]): ReadLine | LineFault {
  const caseless = !words.some(showsCase) && words.some((word) => !/^(?:[a-h](?:x[a-h])?[1-8]|O-O)/.test(word));
  const english = readIn({ language: 'English', caseless }, start, words);
  // "Pf3" is a pawn move in a few English files, and a knight move in every Dutch one.
  const dutch = words.some((word) => /^p/i.test(word))
    ? readIn({ language: 'Dutch', caseless }, start, words)
    : english;
  if ('moves' in english) return 'moves' in dutch ? dutch : english;
  return settle([english, ...FOREIGN.map((language) => readIn({ language, caseless }, start, words))]);
}
