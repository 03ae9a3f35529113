import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/cli/main.js');
export const FAKE_ENGINE = join(ROOT, 'test/support/fake-engine.js');

export const newFolder = () => mkdtempSync(join(process.env.PAWNPRINT_TEST_SCRATCH ?? tmpdir(), 'case-'));

export function newFile(name, content) {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

const running = new Set();
export function stopAll() {
  for (const child of running) child.kill('SIGKILL');
}
process.on('exit', stopAll);

// Nothing listens on the discard port, so no test can reach a real site or the user's own library by mistake.
export const SAFE = {
  PAWNPRINT_LICHESS_URL: 'http://127.0.0.1:9',
  PAWNPRINT_CHESSCOM_URL: 'http://127.0.0.1:9',
  PAWNPRINT_LICHESS_TOKEN: '',
  PAWNPRINT_TOKEN: '',
  NO_COLOR: '1',
};

export function startProcess(command, args, { env = {}, input = '', ...options } = {}) {
  const child = spawn(command, args, {
    env: { ...process.env, ...SAFE, PAWNPRINT_DATA: newFolder(), ...env },
    ...options,
  });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  if (input !== null) child.stdin.end(input);
  const ended = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      running.delete(child);
      resolve({ code, ...output });
    });
  });
  const stop = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  /** Resolves with the match once the process has printed it. */
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout + output.stderr);
        if (match) resolve(match);
      };
      child.stdout.on('data', look);
      child.stderr.on('data', look);
      look();
      ended.then(() => reject(new Error(`It ended without printing ${pattern}: ${output.stdout}${output.stderr}`)));
    });
  return { child, output, ended, stop, printed };
}

export const start = (args, { env, ...options } = {}) =>
  startProcess(process.execPath, [MAIN, ...args], { env: { NODE_EXTRA_CA_CERTS: undefined, ...env }, ...options });

export const pawnprint = (args, options) => start(args, options).ended;

export async function output(args, options) {
  const { code, stdout, stderr } = await pawnprint(args, options);
  if (code !== 0) throw new Error(`pawnprint ${args.join(' ')} exited with ${code}: ${stderr}`);
  return stdout;
}

export const json = async (args, options) => JSON.parse(await output([...args, '--json'], options));

/** The ways into a server that is starting: `ask` is `fetch` with the secret, and `linkTo` a page's address with it. */
export async function reach(server) {
  const [, url, fragment = ''] = await server.printed(/(http:\S+\/)(#\S+)? /);
  const token = new URLSearchParams(fragment.slice(1)).get('token');
  const ask = (path, init: RequestInit = {}) =>
    fetch(url + path, { ...init, headers: { Authorization: `Bearer ${token}`, ...init.headers } });
  const get = async (path) => (await ask(`api/own/${path}`)).json();
  const post = async (path, body) =>
    (await ask(`api/own/${path}`, { method: 'POST', body: JSON.stringify(body) })).json();
  return { ...server, url, token, ask, get, post, linkTo: (page = '') => url + page + fragment };
}

export const serve = (data, { args = [], env } = {}) =>
  reach(start(['serve', '--port', '0', '--no-open', '--data', data, ...args], { env }));

/** For a program that takes a port and cannot choose one. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
