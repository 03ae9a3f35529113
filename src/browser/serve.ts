import { createBirpc } from 'birpc';
import { type Call, type LibraryState, type LibraryWorker, lobbyOf, over, type Setup } from './protocol.ts';
import { openRoutes } from './routes.ts';

function libraryWorker(setup: Setup): LibraryWorker {
  const state: LibraryState = { isKept: true, doing: null, notes: [], hasUnsaved: false };
  const routes = openRoutes(setup, state);
  const running = new Map<string, AbortController>();
  let [filesBeingRead, isChanged] = [0, false];
  return {
    async answer({ id, path, method, body }) {
      const unwanted = new AbortController();
      running.set(id, unwanted);
      const files = Number(body instanceof Blob);
      filesBeingRead += files;
      isChanged ||= method === 'POST' && /^\/api\/own\/(?:import|sync|restore)/.test(path);
      try {
        const request = new Request(new URL(path, setup.files.worker), { method, body, signal: unwanted.signal });
        // Firefox gives a request no stream of its body.
        if (body !== null) Object.defineProperty(request, 'body', { value: new Blob([body]).stream() });
        const reply = await (await routes).fetch(request);
        return { status: reply.status, headers: [...reply.headers], body: await reply.blob() };
      } finally {
        running.delete(id);
        filesBeingRead -= files;
      }
    },
    cancel: (id) => running.get(id)?.abort(),
    state: () => ({ ...state, hasUnsaved: filesBeingRead > 0 || (isChanged && !state.isKept) }),
  };
}

/** Opens the library, and answers every tab for as long as this worker lives. */
export function serveTabs(setup: Setup): void {
  const [name, worker, lobby] = [`pawnprint worker ${crypto.randomUUID()}`, libraryWorker(setup), lobbyOf(setup.build)];
  const say = (call: Call) => lobby.postMessage(call);
  // Tabs wait for this lock, and so learn of this worker's end however that comes.
  navigator.locks.request(name, () => {
    lobby.addEventListener('message', ({ data }: MessageEvent<Call>) => {
      if (data.kind === 'anybody') say({ kind: 'here', worker: name });
      if (data.kind !== 'join' || data.worker !== name) return;
      createBirpc(worker, over(new BroadcastChannel(data.line)));
      say({ kind: 'joined', line: data.line });
    });
    say({ kind: 'here', worker: name });
    return new Promise(() => {});
  });
}
