import { expect, test } from 'vitest';
import { uncheckedErrors } from '../../../src/explain/checking.ts';
import { steadied } from './steady.ts';

const LABELS = ['inaccuracy', 'blunder', 'mistake', 'inaccuracy', 'blunder', 'mistake', 'best'];

/** White's story, with errors as its moments. The first of them decided the game. */
function reviewWith({ moments, checked = [], cleared = [], told = 'first', effort = 'quick' }) {
  return {
    effort,
    moves: LABELS.map((label, ply) => ({
      label,
      san: 'e4',
      loss: 0,
      color: ply % 2 === 0 ? 'white' : 'black',
      marks: cleared.includes(ply) ? ['cleared'] : [],
      explanation:
        label === 'best' ? null : { isChecked: [...checked, ...cleared].includes(ply), text: `${told} move` },
    })),
    story: {
      side: 'white',
      text: told,
      moments: moments
        .map((ply, index) => ({ ply, kind: 'error', deciding: index === 0, text: told, task: { ply } }))
        .sort((a, b) => a.ply - b.ply),
    },
  };
}

const momentsOf = ({ story }) => story.moments.map(({ ply, text }) => [ply, text]);
const seen = reviewWith({ moments: [5, 0] });

test("the deciding error is checked first, then the other moments, the player's errors and the opponent's", () => {
  expect(uncheckedErrors(seen)).toEqual([5, 0, 4, 2, 1, 3]);
  expect(uncheckedErrors(reviewWith({ moments: [5, 0], checked: [5, 4] }))).toEqual([0, 2, 1, 3]);
});

test('a story follows the checks of its moments, and then stays', () => {
  const fresh = reviewWith({ moments: [5, 2], checked: [5], told: 'second' });
  expect(steadied(seen, fresh, false).story).toEqual(fresh.story);
  const done = reviewWith({ moments: [5, 2], checked: [5, 2], told: 'third' });
  const later = reviewWith({ moments: [5, 4], checked: [5, 2, 4], told: 'fourth' });
  expect(steadied(done, later, false)).toEqual({ ...later, story: done.story });
  expect(steadied(done, { ...later, effort: 'deep' }, true).story).toEqual(later.story);
});

test('a reader who walks through the moments keeps them, each with the words of its own check', () => {
  const steady = steadied(seen, reviewWith({ moments: [5, 2], checked: [5], told: 'second' }), true);
  expect(momentsOf(steady)).toEqual([
    [0, 'first'],
    [5, 'second'],
  ]);
  const next = steadied(steady, reviewWith({ moments: [5, 2], checked: [5, 0], told: 'third' }), true);
  expect(momentsOf(next)).toEqual([
    [0, 'third move'],
    [5, 'second'],
  ]);
});

test('a moment that is cleared asks nothing, and is dropped unless it is being walked through', () => {
  const fresh = reviewWith({ moments: [5, 0], cleared: [0] });
  expect(steadied(seen, fresh, true).story.moments.map(({ task }) => task)).toEqual([null, { ply: 5 }]);
  expect(steadied(seen, fresh, false).story.moments.map(({ ply }) => ply)).toEqual([5]);
});
