import { type ChildProcess, spawn } from 'node:child_process';
import { availableParallelism, setPriority } from 'node:os';
import type { EngineHost } from '../app/host.ts';
import type { Listener, Transport } from '../engine/transport.ts';
import { codeOf, messageOf, Problem } from '../problem.ts';
import { type EngineOptions, programFor, tablebaseFolder } from './engine-program.ts';

const SPAWN_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'it is not a program that you may run',
};
const BACKGROUND_PRIORITY = 10;

const running = new Set<ChildProcess>();
// After a hard kill nothing runs here, but then the engines see their input close and stop by themselves.
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

const causeOf = (error: unknown): string => SPAWN_FAULTS[codeOf(error) ?? ''] ?? messageOf(error);

function spawnEngine(program: string | undefined, isBackground: boolean) {
  const { command, args } = programFor(program);
  try {
    return spawn(command, args, {
      stdio: ['pipe', 'pipe', 'ignore'],
      // Its own session keeps a first Ctrl-C from killing the game in hand. But Linux shares the cores evenly between
      // sessions, whatever their priority.
      detached: process.platform !== 'win32' && !isBackground,
      windowsHide: true,
      // Engines use no network, and Node takes a fifth of a second to load extra certificates.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    });
  } catch (error) {
    throw new Problem({ code: 'engineDidNotStart', program: command, detail: causeOf(error) });
  }
}

function yieldToOtherWork({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, BACKGROUND_PRIORITY);
  } catch {
    // The system may refuse; analysis is the same at any priority.
  }
}

function startProcess(
  { engine, syzygy }: EngineOptions,
  { onText, onEnd }: Listener,
  isBackground: boolean,
): Transport {
  const tablebases = syzygy === undefined ? undefined : tablebaseFolder(syzygy);
  const child = spawnEngine(engine, isBackground);
  running.add(child);
  child.on('error', (error) => onEnd(causeOf(error)));
  child.on('close', (code, signal) => onEnd(`it exited with ${signal ?? `code ${code}`}`));
  // A broken pipe is followed by `close`, which says more.
  child.stdin.on('error', () => {});
  child.stdout.setEncoding('utf8').on('data', onText);
  if (isBackground) yieldToOtherWork(child);
  return {
    program: engine,
    tablebases,
    send: (text) => child.stdin.write(text),
    close() {
      running.delete(child);
      child.kill('SIGKILL');
      // A wrapper script's own child outlives the kill, but stops when its pipes close.
      child.stdin.destroy();
      child.stdout.destroy();
    },
  };
}

/** Each engine is a child process. */
export const processEngines = (options: EngineOptions): EngineHost => ({
  cores: availableParallelism(),
  startEngine: (listener, isBackground) => startProcess(options, listener, isBackground),
});
