import { expect, test } from 'vitest';
import { pgnOf } from '../../../test/support/games.ts';
import { sessionWith } from '../../../test/support/session.ts';
import { overviewOf } from './overview.ts';

test("a player's top finding is one that is current: not faded, and not about what no longer comes up", async () => {
  const session = await sessionWith(['A', 'B'].map((Black) => pgnOf({ White: 'Me', Black }, '1. e4')).join(''));
  const findings = [
    { summary: 'faded', recent: 'faded', absence: null },
    { summary: 'absent', recent: 'unknown', absence: { games: 40, color: null } },
    { summary: 'current', recent: 'holds', absence: null },
  ];
  const runJob = async (...job) => ({ ...(await session.host.runJob(...job)), findings });
  const overview = await overviewOf({ ...session, host: { ...session.host, runJob } }, 'centipawn');
  expect(overview).toMatchObject([{ name: 'Me', topFinding: 'current' }]);
});
