// How many cards simulated players solve, session by session. The number is the seed.

import { at } from '../src/at.ts';
import { mean } from '../src/grading/labels.ts';
import { wholePercent } from '../src/wording.ts';
import { STRENGTHS, simulatePractice } from './simulated-practice.ts';

const size = { players: 100, sessions: 10, seed: Number(process.argv[2] ?? 1) };
const [SHOWN, SETTLED_FROM] = [[1, 2, 3, 10], 3];

const rows = [700, ...STRENGTHS, 2300].map((strength) => {
  const players = simulatePractice(strength, size);
  const inSession = (number: number) => wholePercent(mean(players.map((shares) => at(shares, number - 1))) ?? 0);
  const settled = players.map((shares) => mean(shares.slice(SETTLED_FROM - 1)) ?? 0);
  const inBand = wholePercent(mean(settled.map((share) => Number(share >= 0.65 && share <= 0.85))) ?? 0);
  return {
    strength,
    ...Object.fromEntries(SHOWN.map((number) => [`session ${number}`, inSession(number)])),
    'players from 65% to 85%': inBand,
  };
});
console.table(rows);
