import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT, reach, startProcess } from '../../test/support/program.ts';
import { scratchPath } from '../measure.ts';

export type Side = 'release' | 'checkout';
export type BySide<T> = Record<Side, T>;

/** Both at once, so not for anything that is timed. */
export async function onBothSides<T>(work: (side: Side) => Promise<T>): Promise<BySide<T>> {
  const [release, checkout] = await Promise.all([work('release'), work('checkout')]);
  return { release, checkout };
}

/** One build's `pawnprint` command. */
export class Program {
  readonly #main: string;

  constructor(main: string) {
    this.#main = main;
  }

  async run(args: readonly string[]): Promise<string> {
    const { code, stdout, stderr } = await startProcess(process.execPath, [this.#main, ...args]).ended;
    if (code !== 0) throw new Error(`${this.#main} ${args.join(' ')} exited with ${code}: ${stderr}`);
    return stdout;
  }

  /** For a long output, which a pipe to this process would slow. */
  async runInto(path: string, args: readonly string[]): Promise<void> {
    const output = openSync(path, 'w');
    const child = spawn(process.execPath, [this.#main, ...args], { stdio: ['ignore', output, 'inherit'] });
    closeSync(output);
    const [code] = await once(child, 'close');
    if (code !== 0) throw new Error(`${this.#main} ${args.join(' ')} exited with ${code}`);
  }

  async serve(data: string) {
    const args = ['serve', '--port', '0', '--no-open', '--data', data];
    const server = await reach(startProcess(process.execPath, [this.#main, ...args]));
    const ask = async (path: string, init?: RequestInit): Promise<string> => {
      const response = await server.ask(`api/own/${path}`, init);
      const text = await response.text();
      if (!response.ok) throw new Error(`${this.#main} answered ${path} with ${response.status}: ${text}`);
      return text;
    };
    return { ask, stop: () => server.stop('SIGTERM') };
  }
}

export function builtIn(folder: string): Program {
  const main = resolve(folder, JSON.parse(readFileSync(resolve(folder, 'package.json'), 'utf8')).bin.pawnprint);
  if (!existsSync(main)) throw new Error(`${folder} is not built. Run \`npm run build\` there.`);
  return new Program(main);
}

function build(folder: string): Program {
  execFileSync(process.execPath, ['scripts/set-up.js'], { cwd: folder, stdio: 'inherit' });
  return builtIn(folder);
}

export const thisCheckout = (): Program => build(ROOT);

export function buildCommit(commit: string): Program {
  const [folder, archive] = [scratchPath('release'), scratchPath('release.tar')];
  mkdirSync(folder);
  execFileSync('git', ['archive', '--output', archive, commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive, '-C', folder]);
  return build(folder);
}
