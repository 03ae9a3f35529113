import { expect, onTestFinished } from 'vitest';
import { createApi } from '../../src/api/api.ts';
import { WEB_NEXT_STEPS } from '../../src/api/failure.ts';
import { Service } from '../../src/app/service.ts';
import { sayWith } from '../../src/notices/notice.ts';
import { folderWithLibrary, hostIn } from './session.ts';

/** As `expect.poll`, for what is cheap to read. */
export const until = (read) => expect.poll(read, { interval: 5 });

/** The routes in this process, until the test ends. Without `isPaused`, the library's own setting holds. */
export async function startApp({ folder = folderWithLibrary(), env = {}, isPaused = true, host = {} } = {}) {
  const voice = { say: sayWith(WEB_NEXT_STEPS), tell: () => {} };
  const service = await Service.start({ ...hostIn(folder, env), ...host }, voice);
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
    request,
    bytes: async (path) => Buffer.from(await (await request(path)).arrayBuffer()),
    get: (path) => ask(path),
    post: (path, json = {}) => send(path, JSON.stringify(json)),
    upload: (body) => send('import', body),
  };
}
