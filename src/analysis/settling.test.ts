import { expect, test } from 'vitest';
import { gameOf } from '../../test/support/games.ts';
import { makePath, Path } from '../chess/path.ts';
import { SETTLING } from './recipes.ts';
import { Settling } from './settling.ts';
import { sharedMovesIn } from './shared-moves.ts';

const { lookNodes, rounds } = SETTLING;
const NAMES = {
  [lookNodes]: 'look',
  [rounds[0].nodes]: 'again',
  [rounds[1].nodes]: 'deep',
  [rounds[2].nodes]: 'deepest',
};

/** `scoreOf` plays the engine: it takes the moves that lead to a position, and the nodes. */
function settle(texts, scoreOf = () => 0, answers = new Map()) {
  const paths = texts.map((text) => makePath(gameOf(text)));
  const settling = new Settling(sharedMovesIn(paths), answers);
  const asked = [];
  for (const round of settling.rounds()) {
    for (const { name, game, ply, nodes, scores } of round) {
      const way = texts[game].split(' ').slice(0, ply).join(' ');
      asked.push(`${scores ? 'why' : NAMES[nodes]} ${way}`.trim());
      const evaluation = { score: { cp: scoreOf(way, nodes) }, line: ['a2a3'], depth: 1, nodes };
      answers.set(name, scores ? { why: {} } : { evaluation });
    }
  }
  return { asked, answers, settlements: paths.map((path) => settling.settlementFor(new Path(path))) };
}

test('only the positions around a shared move are searched, each once', () => {
  const { asked, settlements } = settle(['e4 e5 Nf3', 'e4 e5 Bc4', 'd4 d5']);
  expect(asked).toEqual(['look', 'look e4', 'look e4 e5']);
  expect(settlements.map(({ moves }) => moves.map(([ply]) => ply))).toEqual([[0, 1], [0, 1], []]);
});

test('a move whose label is in doubt is searched again, and so is one that this puts in doubt', () => {
  const scoreOf = (way, nodes) => ({ 'e4 e5': nodes > lookNodes ? 50 : 0, 'e4 e5 Ba6': -200 })[way] ?? 0;
  const { asked } = settle(['e4 e5 Ba6', 'e4 e5 Ba6'], scoreOf);
  expect(asked.slice(4)).toEqual(['again e4 e5', 'again e4 e5 Ba6', 'again e4', 'why e4', 'why e4 e5']);
});

test.each([
  [2, 50, 'again'],
  [5, 50, 'deep'],
  [30, 50, 'deepest'],
  [30, 0, 'look'],
  [2, 450, 'look'],
])('a move of %i games that loses %i gets the search "%s"', (games, loss, longest) => {
  const { asked } = settle(Array(games).fill('e4'), (way) => (way ? -loss : 0));
  expect(asked.findLast((question) => question.endsWith(' e4'))).toBe(`${longest} e4`);
});

test('a game that goes round in circles shares nothing with itself', () =>
  expect(settle(['Nf3 Nf6 Ng1 Ng8 Nf3 Nf6']).asked).toEqual([]));

test('what was searched for other games changes nothing, and is not searched again', () => {
  const scoreOf = (_, nodes) => (nodes === lookNodes ? 0 : 20);
  const { answers } = settle(Array(500).fill('e4 e5'), scoreOf);
  expect(answers.size).toBeGreaterThan(3);
  const [fresh, later] = [settle(['e4 e5', 'e4 c5'], scoreOf), settle(['e4 e5', 'e4 c5'], scoreOf, answers)];
  expect([later.settlements, later.asked]).toEqual([fresh.settlements, []]);
});
