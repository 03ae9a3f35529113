import { readFileSync } from 'node:fs';
import { makeUci } from 'chessops/util';
import { gamesOf } from '../../bench/data.ts';
import { keyOf } from '../../src/chess/check.ts';
import { legalMoves, positionAt } from '../../src/chess/position.ts';
import { parsePgn } from '../../src/pgn/reader.ts';

export { gamesOf };

export function gameOf(moves, fen) {
  const [entry] = parsePgn(`${fen ? `[FEN "${fen}"]` : '[Event "?"]'}\n\n${moves}`).filter(
    ({ kind }) => kind !== 'note',
  );
  if (entry.kind !== 'game') throw new Error(entry.notice.code);
  return entry.game;
}

export const pgnOf = (tags, moves = '1. f3 e5 2. g4 Qh4# 0-1') =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]`)
    .join('\n')}\n\n${moves}\n\n`;

/** A score is centipawns, "#3", or [score, 'best line']. Null stands for a finished position. */
export function analysisOf(scores, effort = 'quick', evaluator = 'Test engine') {
  const positions = scores.map((entry) => {
    if (entry === null) return null;
    const [score, line = ''] = [entry].flat();
    return {
      score: typeof score === 'number' ? { cp: score } : { mate: Number(score.slice(1)) },
      line: line.split(' ').filter(Boolean),
      depth: 10,
      nodes: 10_000,
    };
  });
  return { evaluator, effort, positions };
}

export const SAMPLE = gamesOf(readFileSync(new URL('../../sample/games.pgn', import.meta.url), 'utf8'));

/** Some sample games end early by resignation. These are about as long as real ones. */
export const LONG_GAMES = SAMPLE.filter((game) => game.moves.length >= 50);

export const textOf = (games) => games.map((game) => `${game.text}\n\n`).join('');

/** The sample's shortest games, which are the cheapest to analyse. */
export const shortGames = (count, games = SAMPLE) =>
  games.toSorted((a, b) => a.moves.length - b.moves.length).slice(0, count);

/** For tests that need errors of SamplePlayer's own, which a short win may lack. */
export const shortLosses = (count) =>
  shortGames(
    count,
    SAMPLE.filter(({ white, result }) => result === (white === 'SamplePlayer' ? '0-1' : '1-0')),
  );

/** One move with invented lines, in SAN. Scores are the mover's, before and after: centipawns, or "#3". */
export function oneError({
  fen,
  move,
  best,
  reply = '',
  threat,
  scores = [0, -300],
  nodes = 10_000,
  lead = '',
  isChecked = true,
  isOnlyMove = false,
}) {
  const start = fen && `${fen} ${fen.split(' ').length > 2 ? '' : '- '}- 0 1`;
  const uci = (line) => gameOf(`${lead} ${line}`, start).moves.slice(lead ? lead.split(' ').length : 0);
  const game = gameOf(`${lead} ${move}`, start);
  const ply = game.moves.length - 1;
  const isWhite = positionAt(game, ply).turn === 'white';
  const [before, after] = scores.map((score) => {
    if (isWhite) return score;
    return typeof score === 'number' ? -score : `#${-score.slice(1)}`;
  });
  const lines = [
    [before, uci(best).join(' ')],
    [after, uci(`${move} ${reply}`).slice(1).join(' ')],
  ];
  const analysis = analysisOf([...Array(ply).fill(before), ...lines]);
  for (const position of analysis.positions) position.nodes = nodes;
  const [{ score, line }, answer] = analysis.positions.slice(ply);
  const threatened = threat && { ...answer, line: uci(`${move} ${threat}`).slice(1) };
  if (threatened) analysis.probes = [{ ply, threat: threatened }];
  // A mate is one move nearer once its first move is made.
  const onward = score.mate * (isWhite ? 1 : -1) > 1 ? { mate: score.mate - Math.sign(score.mate) } : score;
  const searches = { [line[0]]: { score: onward, line: line.slice(1), nodes }, [game.moves[ply]]: answer };
  if (score.mate === (isWhite ? 1 : -1)) delete searches[line[0]];
  const others = legalMoves(positionAt(game, ply))
    .map(makeUci)
    .filter((move) => move !== line[0]);
  if (isOnlyMove) searches[keyOf([], others.sort())] = { ...answer, line: [game.moves[ply]] };
  if (isChecked) analysis.checks = [{ ply, better: line[0], searches, choices: {} }];
  return { game, analysis, ply };
}
