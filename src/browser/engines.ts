import type { StartEngine } from '../engine/transport.ts';
import { downloadPart } from './download.ts';
import type { Setup } from './protocol.ts';

/**
 * Runs before the engine, in its worker. It takes commands and gives a search's output in one message each way, since a
 * message for every line costs a good part of a short search.
 */
const GATHERING = `{
  const post = self.postMessage.bind(self);
  let pending = '';
  self.postMessage = (line) => {
    pending += line + '\\n';
    if (line.startsWith('info')) return;
    post(pending);
    pending = '';
  };
  addEventListener('message', (event) => {
    event.stopImmediatePropagation();
    for (const data of event.data.split('\\n')) if (data) self.onmessage({ data });
  });
}
`;

/** The engine finds its WebAssembly after the `#` of its own address. */
async function engineAddress({ engineScript, engineWasm }: Setup['files']): Promise<string> {
  const [script, wasm] = await Promise.all([
    downloadPart(engineScript, 'text/javascript'),
    downloadPart(engineWasm, 'application/wasm'),
  ]);
  const whole = new Blob([GATHERING, script], { type: script.type });
  return `${URL.createObjectURL(whole)}#${encodeURIComponent(URL.createObjectURL(wasm))}`;
}

/** Each engine is a worker. The download begins at once, while the user is still typing their name. */
export function workerEngines(files: Setup['files']): StartEngine {
  let address: Promise<string> | undefined;
  function download(): Promise<string> {
    address ??= engineAddress(files);
    address.catch(() => {
      address = undefined;
    });
    return address;
  }
  download();

  return ({ onText, onEnd }) => {
    let worker: Worker | undefined;
    let isClosed = false;
    const loaded = download().then((script) => {
      if (isClosed) return;
      worker = new Worker(script);
      worker.addEventListener('message', ({ data }) => onText(data));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        onEnd(event.message || 'the browser would not run it');
      });
    });
    return {
      loaded,
      send: (text) => worker?.postMessage(text),
      close() {
        isClosed = true;
        worker?.terminate();
      },
    };
  };
}
