// The command line in this process. `program.ts` starts the built one, for tests that are about the process.
import { vi } from 'vitest';
import { makeProgram } from '../../src/node/cli/program.ts';
import * as engines from '../../src/node/engine-process.ts';
import { sharedEngine } from './engine.ts';
import { newFolder, SAFE } from './program.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'];
const { processEngines } = engines;

/** One at a time. It rejects with the `Problem` or the wrong usage that the program would show. */
export async function command(args, env = {}) {
  const output = { stdout: '', stderr: '' };
  const listeners = SIGNALS.flatMap((signal) => process.listeners(signal));
  for (const [name, value] of Object.entries({ ...SAFE, PAWNPRINT_DATA: newFolder(), ...env })) vi.stubEnv(name, value);
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
      output[name] += text;
      done?.();
      return true;
    }),
  );
  const enginesFor = (options) => (options.engine || options.syzygy ? processEngines(options) : sharedEngine);
  spies.push(vi.spyOn(engines, 'processEngines').mockImplementation(enginesFor));
  try {
    await makeProgram().parseAsync(args, { from: 'user' });
    return { code: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS)
      for (const added of process.listeners(signal)) if (!listeners.includes(added)) process.off(signal, added);
  }
}

export async function printed(args, env) {
  const { code, stdout, stderr } = await command(args, env);
  if (code !== 0) throw new Error(`pawnprint ${args.join(' ')} exited with ${code}: ${stderr}`);
  return stdout;
}

export const result = async (args, env) => JSON.parse(await printed([...args, '--json'], env));
