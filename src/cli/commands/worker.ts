import { work } from '../../app/queue.ts';
import { count } from '../../wording.ts';
import { stopOnInterrupt } from '../interrupt.ts';
import { type EngineFlags, engineOf, type GlobalFlags } from '../options.ts';
import { printResult, showStatus, warn } from '../terminal.ts';

export async function run(flags: GlobalFlags & EngineFlags & { queue: string }): Promise<void> {
  const analysed = await work(engineOf(flags), {
    address: flags.queue,
    stop: stopOnInterrupt('Finishing the games in hand.'),
    onNotice: warn,
    onGame: (done) => showStatus(`Analysed ${count(done, 'game')}`),
  });
  await printResult(flags.json, { analysed }, () => `Analysed ${count(analysed, 'game')}.`);
  // A connection to a Redis that is gone would retry for ever.
  process.stdout.write('', () => process.exit());
}
