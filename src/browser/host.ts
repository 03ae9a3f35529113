import loadSqlite from '@sqlite.org/sqlite-wasm';
import { HumanModel, type WeightsFile } from '../app/analysis/human-model.ts';
import type { Host } from '../app/host.ts';
import { enginesFor } from './device.ts';
import { openDisk } from './disk.ts';
import { downloadPart, keptOffline } from './download.ts';
import { workerEngines } from './engines.ts';
import { jobsInWorker } from './jobs.ts';
import { librariesOn } from './libraries.ts';
import { memosOn } from './memo.ts';
import type { Setup } from './protocol.ts';

/** Its types leave out the options that every Emscripten module takes. */
const loadSqliteWith: (options: { locateFile(): string }) => ReturnType<typeof loadSqlite> = loadSqlite;

async function startSqlite(address: string) {
  const wasm = URL.createObjectURL(await downloadPart(address, 'application/wasm'));
  // The other file systems need headers that a static host does not send, and say so in the console.
  const disable = { vfs: { opfs: true, 'opfs-vfs': true, 'opfs-wl': true, kvvfs: true } };
  // Its errors are thrown too.
  Object.assign(globalThis, { sqlite3ApiConfig: { disable, warn() {}, error() {} } });
  return loadSqliteWith({ locateFile: () => wasm }).finally(() => URL.revokeObjectURL(wasm));
}

/** For the one worker that holds the library's lock. */
export async function browserHost({
  build,
  files,
  device,
  sites,
  version,
}: Setup): Promise<Host & { isKept: boolean }> {
  const runJob = jobsInWorker();
  const sqlite = await startSqlite(files.sqlite);
  const disk = await openDisk(sqlite);
  // No other program has the library meanwhile, so any other's claims are a closed tab's.
  const process = Date.now();
  const memo = memosOn(sqlite, disk, build);
  const weights: WeightsFile = {
    read: async () => new Uint8Array(await (await downloadPart(files.model, 'application/octet-stream')).arrayBuffer()),
    isAtHand: async () => (await keptOffline(files.model)) !== undefined,
  };
  return {
    ...librariesOn(sqlite, disk),
    memo,
    endsWithPage: true,
    isKept: disk.isKept,
    version,
    cores: enginesFor(device),
    isSparing: true,
    startEngine: workerEngines(files),
    runJob,
    claimant: { machine: 'browser', process, isRunning: (other) => other === process },
    sites: { addresses: sites, isCrossOrigin: true },
    model: new HumanModel(weights, memo('levels')),
    readAsset: async (name) => (await downloadPart(files[name], 'text/plain')).text(),
  };
}
