import { localAnalyst } from '../../../app/analysis/scheduler.ts';
import { count } from '../../../wording.ts';
import { processEngines } from '../../engine-process.ts';
import { work } from '../../queue/roles.ts';
import { stopOnInterrupt } from '../interrupt.ts';
import type { EngineFlags, GlobalFlags } from '../options.ts';
import { printResult, showStatus, tell } from '../terminal.ts';

export async function run(flags: GlobalFlags & EngineFlags & { queue: string }): Promise<void> {
  const analysed = await work(localAnalyst(processEngines(flags), flags), {
    address: flags.queue,
    stop: stopOnInterrupt('Finishing the games in hand.'),
    onNotice: tell,
    onGame: (done) => showStatus(`Analysed ${count(done, 'game')}`),
  });
  await printResult(flags.json, { analysed }, () => `Analysed ${count(analysed, 'game')}.`);
  // A connection to a Redis that is gone would retry for ever.
  process.stdout.write('', () => process.exit());
}
