import { freePort, newFolder, startProcess } from './program.ts';

/** A real Redis on loopback that keeps nothing on disk, so a restart finds it empty. */
export async function startRedis({ port, args = [] } = {}) {
  const chosen = port ?? (await freePort());
  const server = startProcess('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    String(chosen),
    '--save',
    '',
    '--dir',
    newFolder(),
    ...args,
  ]);
  await server.printed(/Ready to accept/i);
  return { port: chosen, url: `redis://127.0.0.1:${chosen}`, stop: server.stop };
}
