// Small invented histories of a player called Me, with scores and lines given move by move.
import { historyOf } from '../../src/app/coaching/history.ts';
import { digestRowOf } from '../../src/app/coaching/loose-patterns.ts';
import { USUAL_SLOPE } from '../../src/grading/expected-result.ts';
import { analysisOf, gamesOf, pgnOf } from './games.ts';

/** As White, each with the scores of its positions, the start first. */
export const GAMES = {
  won: { moves: '1. d4 d5 2. c4 e6 1-0', scores: [0, 0, 0, 0, 600] },
  levelDraw: { moves: '1. d4 d5 2. c4 e6 1/2-1/2', scores: [0, 0, 0, 0, 0] },
  hungQueen: {
    moves: '1. e4 d5 2. Qg4 Bxg4 0-1',
    scores: [0, 0, [0, 'e4d5 d8d5'], [-900, 'c8g4 e4d5 d8d5 b1c3'], -900],
  },
  mated: { moves: '1. f3 e5 2. g4 Qh4# 0-1', scores: [0, -40, [-40, 'e2e4'], ['#-1', 'd8h4'], null] },
  flagged: { moves: '1. d4 d5 2. c4 e6 0-1', scores: [0, 0, 0, 0, 50], tags: { Termination: 'Time forfeit' } },
};

export const dayNumber = (index) => new Date(Date.UTC(2025, 0, 1 + index)).toISOString().slice(0, 10);

/** One game a day from 1 January 2025. */
export const analysedGames = (specs) =>
  specs.map(({ moves, scores, tags, effort }, index) => {
    const [game] = gamesOf(pgnOf({ White: 'Me', Black: `Rival ${index}`, Date: dayNumber(index), ...tags }, moves));
    return { game: { id: `game ${index}`, ...game }, analysis: { ...analysisOf(scores, effort), probes: [] } };
  });

export const repeat = (times, ...specs) => Array.from({ length: times }, () => specs).flat();

export const withTags = (spec, tags) => ({ ...spec, tags: { ...spec.tags, ...tags } });

export function historyFrom(specs, isReader = true, evaluator = 'Test engine') {
  const digests = analysedGames(specs).map((analysed) => digestRowOf(analysed.game.id, analysed));
  const view = {
    player: { name: 'Me', keys: ['me', 'me\tlichess', 'me\tchesscom', 'twin\tlichess'] },
    scale: 'centipawn',
  };
  return historyOf(view, { isReader, slope: USUAL_SLOPE }, { evaluator, results: digests, digests });
}
