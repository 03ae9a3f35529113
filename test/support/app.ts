import { onTestFinished } from 'vitest';
import { createApi } from '../../src/api/api.ts';
import { WEB_NEXT_STEPS } from '../../src/api/failure.ts';
import { Service } from '../../src/app/service.ts';
import { nodeHost } from '../../src/node/host.ts';
import { sayWith } from '../../src/notices/notice.ts';
import { newFolder, SAFE } from './program.ts';

/** The routes in this process, until the test ends. Without `isPaused`, the library's own setting holds. */
export async function startApp({ folder = newFolder(), env = {}, isPaused = true, host = {} } = {}) {
  const voice = { say: sayWith(WEB_NEXT_STEPS), tell: () => {} };
  const service = await Service.start({ ...nodeHost({ data: folder }, { ...SAFE, ...env }), ...host }, voice);
  if (isPaused) await service.changeSettings({ paused: true });
  const faults = [];
  const api = createApi(service, (error) => faults.push(error));
  let isOpen = true;
  const close = () => {
    if (isOpen) service.close();
    isOpen = false;
  };
  onTestFinished(() => {
    close();
    if (faults.length > 0) throw faults[0];
  });
  const request = (path, init) => api.request(`/api/${path.startsWith('sample/') ? '' : 'own/'}${path}`, init);
  const ask = async (path, init) => (await request(path, init)).json();
  const send = (path, body) => ask(path, { method: 'POST', body, duplex: 'half' });
  return {
    folder,
    service,
    close,
    send,
    bytes: async (path) => Buffer.from(await (await request(path)).arrayBuffer()),
    get: (path) => ask(path),
    post: (path, json = {}) => send(path, JSON.stringify(json)),
    upload: (body) => send('import', body),
  };
}
