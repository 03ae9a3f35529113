import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyseWaiting } from '../../src/app/analysis/analyse-stored.ts';
import { localAnalyst } from '../../src/app/analysis/scheduler.ts';
import { settleSharedMoves } from '../../src/app/analysis/settle.ts';
import { inSession } from '../../src/app/library/open.ts';
import { importSample, SAMPLE_EFFORT, storedSampleOf } from '../../src/app/library/sample.ts';
import { EVERY_GAME } from '../../src/choices/view.ts';
import { nodeHost } from '../../src/node/host.ts';
import { sayWith } from '../../src/notices/notice.ts';
import { Problem } from '../../src/problem.ts';

const voice = {
  say: sayWith({}),
  tell(notice: Problem['notice']) {
    throw new Problem(notice);
  },
};

/** Analyses the sample as the app would, and stores what the engine said. */
export async function analyseSample(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'pawnprint-sample-'));
  const stored = await inSession(nodeHost({ data }), voice, async (session) => {
    const analyst = await localAnalyst(session.host, {})(1);
    await importSample(session);
    await analyseWaiting(session, EVERY_GAME, { effort: SAMPLE_EFFORT, startAnalyst: async () => analyst });
    await settleSharedMoves(session, {});
    return storedSampleOf(session, analyst.evaluator);
  });
  rmSync(data, { recursive: true });
  writeFileSync(new URL('../../sample/analyses.json', import.meta.url), `${JSON.stringify(stored)}\n`);
}
