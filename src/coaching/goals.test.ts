import { expect, test } from 'vitest';
import { dayNumber, GAMES, historyFrom, repeat } from '../../test/support/histories.ts';
import { figuresIn } from '../../test/support/words.ts';
import { topicAsAim } from './aims.ts';
import { judgeChange } from './change.ts';
import { judgeGoals } from './coaching.ts';
import { perGame, rateInWords } from './goals.ts';

const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);

test('no count is told twice, in "1 game", or with a needless decimal', () => {
  const told = upTo(40).flatMap((games) =>
    [0, ...upTo(2 * games)].flatMap((count) => [
      rateInWords({ count, games, moves: 30 * games }, 'move'),
      ...(count <= games ? [rateInWords({ count, games, moves: null }, 'game')] : []),
    ]),
  );
  expect(told.filter((text) => /^(.*), or (?:about )?\1$|(?<![.\d])1 (?:game|time)|\.0\b/.test(text))).toEqual([]);
});

test.each([
  [15, 30, [2], false],
  [2, 73, [37], true],
  [29, 30, [], true],
  [30, 30, [], false],
  [42, 30, [1.4], false],
])('%i cases in %i games have a rate with the figures %j', (cases, games, figures, isRounded) => {
  const rate = perGame(cases, games);
  expect([figuresIn(rate), rate.startsWith('about')]).toEqual([figures, isRounded]);
});

test('luck can hide the halving of something that is not rare', () => {
  const seen = (cases, games) => upTo(games).map((game) => ({ kind: '', count: Number(game <= cases), exposure: 1 }));
  expect(judgeChange(seen(51, 300), seen(25, 150))).toMatchObject({ verdict: 'noChange', couldShowFall: false });
  expect(judgeChange(seen(150, 300), seen(75, 150))).toMatchObject({ verdict: 'noChange', couldShowFall: true });
});

test('what never happened before is promised no wait and no progress', () => {
  const goals = [{ ...topicAsAim('hanging'), setOn: dayNumber(19) }];
  const [early, late] = [25, 170].flatMap((games) =>
    judgeGoals({ history: historyFrom(repeat(games, GAMES.won)), goals }),
  );
  expect([early.verdict, late.verdict, figuresIn(early.comment)]).toEqual(['tooEarly', 'noChange', []]);
  expect(late.comment).not.toContain('progress');
});
