import { type Check, runChecks } from '../../../app/library/doctor.ts';
import { capitalise } from '../../../wording.ts';
import { nodeHost } from '../../host.ts';
import type { EngineFlags, GlobalFlags } from '../options.ts';
import { paint, printResult, say } from '../terminal.ts';

const checkLine = ({ name, ok, detail }: Check): string =>
  `${ok ? paint.green('ok    ') : paint.red('FAILED')} ${capitalise(name)}: ${detail}`;

export async function run(flags: GlobalFlags & EngineFlags): Promise<void> {
  const host = nodeHost(flags);
  const result = { version: host.version, node: process.versions.node, checks: await runChecks(host, say) };
  if (result.checks.some(({ ok }) => !ok)) process.exitCode = 1;
  await printResult(flags.json, result, ({ version, node, checks }) =>
    [`Pawnprint ${version} on Node ${node}`, ...checks.map(checkLine)].join('\n'),
  );
}
