import type { Chess } from 'chessops/chess';
import type { NormalMove } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import { playLegal } from '../chess/play.ts';
import { afterMove, legalForm } from '../chess/position.ts';
import { FOREIGN_GROUPS, type Language } from './languages.ts';
import { type Convention, isNullMove, isSpelt, type Spelling, showsCase, spellingsOf } from './spelling.ts';
import { isCastling, standardMove } from './standard-move.ts';

export type MoveFault = 'malformed' | 'illegal' | 'ambiguous' | 'null';

export interface ReadLine {
  /** All of them, or those before the fault. */
  moves: NormalMove[];
  /** The positions after the first `earlyPlies` moves, which name the opening without another replay. */
  early: Chess[];
  /** The position after `moves`. */
  last: Chess;
  fault?: MoveFault;
  convention: Convention;
  /** Whether any move was not in standard notation. */
  respelt: boolean;
  /** The first ply that is written as a capture and takes nothing. */
  emptyCapture?: number;
}

/** Bounds the search through a game whose letter case tells nothing. */
const MOST_FORKS = 64;

function movesSpelt(position: Chess, spelling: Spelling): NormalMove[] {
  const { board, turn } = position;
  if ('castles' in spelling) {
    const [from, to] = [board.kingOf(turn), position.castles.rook[turn][spelling.castles]];
    return from !== undefined && to !== undefined && position.isLegal({ from, to }) ? [{ from, to }] : [];
  }
  const { role, file, rank, to, captures, promotion, isGuess } = spelling;
  if (isGuess && captures && !board.has(to)) return [];
  const isFromFile = (from: number) =>
    file === undefined ? role !== 'pawn' || (from % 8 !== to % 8) === captures : from % 8 === file;
  // Only a move that names both of its squares can spell castling with them.
  const mayCastle = file !== undefined && rank !== undefined && !captures;
  return [...(role ? board.pieces(turn, role) : board[turn])]
    .filter((from) => isFromFile(from) && (rank ?? from >> 3) === from >> 3)
    .flatMap((from) => legalForm(position, { from, to, promotion }) ?? [])
    .filter((move) => mayCastle || !isCastling(position, move));
}

/** The legal moves that a word can mean: one for each way of reading it. */
export function readMove(position: Chess, word: string, convention: Convention): NormalMove[] | MoveFault {
  if (isNullMove(word)) return 'null';
  const groups = spellingsOf(word, convention);
  for (const spellings of groups) {
    const readings = spellings.map((spelling) => movesSpelt(position, spelling));
    const certain = new Map(
      readings.flatMap((moves) => (moves.length === 1 ? moves : [])).map((move) => [makeUci(move), move]),
    );
    if (certain.size > 0) return [...certain.values()];
    if (readings.some((moves) => moves.length > 1)) return 'ambiguous';
  }
  return groups.flat().length === 0 ? 'malformed' : 'illegal';
}

const sameMove = (a: NormalMove, b: NormalMove): boolean => makeUci(a) === makeUci(b);

/** One of the readings that reach the end, if they agree; otherwise the one that got furthest. */
function settle(start: Chess, outcomes: ReadLine[]): ReadLine {
  const [line, ...rivals] = outcomes.filter(({ fault }) => !fault);
  if (!line) return outcomes.reduce((a, b) => (b.moves.length > a.moves.length ? b : a));
  const index = line.moves.findIndex((move, ply) => rivals.some((rival) => !sameMove(at(rival.moves, ply), move)));
  if (index < 0) return line;
  const moves = line.moves.slice(0, index);
  return { ...line, moves, last: moves.reduce(afterMove, start), fault: 'ambiguous' };
}

function readIn(convention: Convention, start: Chess, words: readonly string[], earlyPlies: number): ReadLine {
  const isPlain = convention.language === 'English' && convention.letterCase === 'kept';
  let forks = 0;
  let respelt = false;
  let emptyCapture: number | undefined;
  const follow = (position: Chess, moves: NormalMove[], early: Chess[]): ReadLine => {
    const soFar = (fault?: MoveFault): ReadLine => ({
      moves,
      early,
      last: position,
      fault,
      convention,
      respelt,
      emptyCapture,
    });
    for (let index = moves.length; index < words.length; index++) {
      const word = at(words, index);
      let move = isPlain ? standardMove(position, word) : undefined;
      if (!move) {
        const options = readMove(position, word, convention);
        if (typeof options === 'string') return soFar(options);
        respelt ||= !standardMove(position, word);
        if (options.length > 1) {
          if (++forks > MOST_FORKS) return soFar('ambiguous');
          const outcomes = options.map((option) => {
            const next = afterMove(position, option);
            return follow(next, [...moves, option], [...early, next.clone()].slice(0, earlyPlies));
          });
          // A fork left unexplored or unsettled could be the true game.
          return outcomes.find(({ fault }) => fault === 'ambiguous' && forks > MOST_FORKS) ?? settle(start, outcomes);
        }
        move = at(options, 0);
      }
      const { board } = position;
      if (!board.has(move.to) && !board.pawn.has(move.from) && word.includes('x') && forks === 0)
        emptyCapture ??= index;
      moves.push(move);
      playLegal(position, move);
      if (index < earlyPlies) early.push(position.clone());
    }
    return soFar();
  };
  return follow(start.clone(), [], []);
}

/** Reads a main line. The language is settled once for the whole game, and English has the first claim. */
export function readLine(start: Chess, words: readonly string[], earlyPlies = 0): ReadLine {
  const isCaseless = !words.some(showsCase) && words.some((word) => !/^(?:[a-h](?:x[a-h])?[1-8]|O-O)/.test(word));
  const letterCase = isCaseless ? 'none' : 'kept';
  const inLanguage = (language: Language) => readIn({ language, letterCase }, start, words, earlyPlies);
  let best = inLanguage('English');
  // "Pf3" is a pawn move in a few English files, and a knight move in every Dutch one.
  const dutch = words.some((word) => word[0] === 'P' || word[0] === 'p') ? inLanguage('Dutch') : best;
  if (!dutch.fault) return dutch;
  if (best.fault && !isCaseless && words.some((word) => /^[kqrn]/.test(word)))
    best = settle(start, [best, readIn({ language: 'English', letterCase: 'mixed' }, start, words, earlyPlies)]);
  if (!best.fault) return best;
  // A language must show a letter of its own, or an English rook's illegal move would pass for the French king's.
  const isStrange = (word: string) => !isSpelt(word, { language: 'English', letterCase }) || /^p/i.test(word);
  const strange = words.filter(isStrange);
  const firstStrange = words.findIndex(isStrange);
  for (const languages of FOREIGN_GROUPS) {
    const shown = languages.filter((language) => strange.some((word) => isSpelt(word, { language, letterCase })));
    // Nor does a letter count that is in a move which cannot be played.
    best = settle(start, [best, ...shown.map(inLanguage).filter(({ moves }) => moves.length > firstStrange)]);
    if (!best.fault) break;
  }
  return best;
}
