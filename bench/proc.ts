// Readings of other processes, from Linux's /proc.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

/** With that of its children that have ended. */
export function cpuSecondsOf(pid: number | undefined): number {
  const fields = readOrNothing(`/proc/${pid}/stat`).split(') ')[1]?.split(' ') ?? [];
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
}

export function ownCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function readOrNothing(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

export const childrenOf = (pid: number): number[] =>
  readOrNothing(`/proc/${pid}/task/${pid}/children`).split(' ').filter(Boolean).map(Number);

/** Of a process and all its children. */
export function treeCpuSeconds(pid: number): number {
  const tasks = existsSync(`/proc/${pid}`) ? readdirSync(`/proc/${pid}/task`) : [];
  const children = tasks.flatMap((task) =>
    readOrNothing(`/proc/${pid}/task/${task}/children`).split(' ').filter(Boolean),
  );
  return tasks.length === 0
    ? 0
    : children.reduce((sum, child) => sum + treeCpuSeconds(Number(child)), cpuSecondsOf(pid));
}

/** The resident memory of a process and its children. */
export const treeMegabytes = (pid: number): number =>
  Number(/VmRSS:\s+(\d+)/.exec(readOrNothing(`/proc/${pid}/status`))?.[1] ?? 0) / 1024 +
  childrenOf(pid).reduce((sum, child) => sum + treeMegabytes(child), 0);
