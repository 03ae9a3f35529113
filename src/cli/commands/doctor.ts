import { runChecks } from '../../app/doctor.ts';
import { dataFolder } from '../../app/library.ts';
import { VERSION } from '../../version.ts';
import { capitalise } from '../../wording.ts';
import { type EngineFlags, engineOf, type GlobalFlags } from '../options.ts';
import { paint, printResult } from '../terminal.ts';

export async function run(flags: GlobalFlags & EngineFlags): Promise<void> {
  const checks = await runChecks(dataFolder(flags.data), engineOf(flags));
  const lines = checks.map(
    ({ name, ok, detail }) => `${ok ? paint.green('ok    ') : paint.red('FAILED')} ${capitalise(name)}: ${detail}`,
  );
  const text = () => [`Pawnprint ${VERSION} on Node ${process.versions.node}`, ...lines].join('\n');
  await printResult(flags.json, { version: VERSION, node: process.versions.node, checks }, text);
  if (checks.some(({ ok }) => !ok)) process.exitCode = 1;
}
