import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { inventHistory } from '../../bench/invented-history.ts';
import { variedPool } from '../../bench/varied-pool.ts';
import { LONG_GAMES } from '../../test/support/games.ts';
import { surveyOf } from './pattern-report.ts';

/** Of the numbers alone, so that sentences may change, and to nine digits, so that the platform may. */
function fingerprintOf(value) {
  const numbers = [];
  JSON.stringify(value, (_, each) => {
    if (typeof each === 'number') numbers.push(each.toPrecision(9));
    return each;
  });
  return createHash('sha256').update(numbers.join()).digest('hex').slice(0, 12);
}

// The loops behind these are written for speed, and a slip in one would move a figure too little for other tests.
test('a survey of two eras with several weaknesses has the figures on record', () => {
  const factor = ({ game, color, number }) =>
    (color === 'black' ? 1.8 : 1) * (number > 20 ? 2 : 1) * (game.opening?.family === 'French Defense' ? 2.5 : 1);
  const { history } = inventHistory(variedPool(LONG_GAMES.slice(0, 8), 0), 125, { factor }, 1);
  // Inventing games takes longer than surveying them.
  const games = Array.from({ length: 1000 }, (_, index) => ({ ...history.games[index % 125], id: String(index) }));
  const { findings, strengths, breakdown, coaching } = surveyOf({ ...history, games });
  const parts = Object.entries({ findings, strengths, breakdown, ...coaching });
  expect(findings.map(({ id }) => id)).toEqual([
    'color/black/black',
    'opening/French Defense',
    'moveNumber/15',
    'opening/French Defense: Advance Variation/black/early',
    'standing/behind',
    'cause/losingCapture',
    'timeControl/bullet',
    'opening/French Defense: Tarrasch Variation/white',
    'opening/Ruy Lopez/white',
    "opening/Queen's Gambit Declined/black/early",
  ]);
  expect(Object.fromEntries(parts.map(([name, part]) => [name, fingerprintOf(part)]))).toEqual({
    breakdown: 'efddca0354e1',
    clock: '89cdf4b690a8',
    costs: '41d141f01260',
    findings: 'c3fa29210a6b',
    habits: '1e085a06d542',
    leaks: 'f4a2140d3f84',
    progress: '5052005d10f3',
    repeats: '0ff054131969',
    strengths: 'cd01e5214d48',
    surroundings: '020797a6823b',
  });
});
