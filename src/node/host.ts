import { readFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { HumanModel } from '../app/analysis/human-model.ts';
import type { Host } from '../app/host.ts';
import { codeOf } from '../problem.ts';
import { dataFolder } from './data-folder.ts';
import { openDatabaseIn } from './database.ts';
import { processEngines } from './engine-process.ts';
import type { EngineOptions } from './engine-program.ts';
import { libraryFilesIn } from './library-files.ts';
import { memoIn } from './memo.ts';
import { packageFile } from './package-file.ts';
import { makePrivate } from './privacy.ts';
import { VERSION } from './version.ts';
import { WEIGHTS_FILE } from './weights-file.ts';

export interface HostOptions extends EngineOptions {
  /** The library's folder. */
  data?: string;
}

const ASSETS = {
  sample: 'sample/games.pgn',
  sampleAnalyses: 'sample/analyses.json',
  pieces: 'dist/pieces.json',
  openingCounts: 'model/openings.json',
  exercises: 'model/exercises.json',
};

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Jobs run where they are asked for, which suits a command. The server gives them a thread. */
export function nodeHost(options: HostOptions, env = process.env): Host {
  const folder = dataFolder(options.data, env);
  const memo: Host['memo'] = (name) => memoIn(join(folder, 'memo', name));
  return {
    ...processEngines(options),
    version: VERSION,
    claimant: { machine: hostname(), process: process.pid, isRunning },
    sites: {
      addresses: {
        lichess: env.PAWNPRINT_LICHESS_URL || 'https://lichess.org',
        chesscom: env.PAWNPRINT_CHESSCOM_URL || 'https://api.chess.com',
      },
      lichessToken: env.PAWNPRINT_LICHESS_TOKEN?.trim(),
      contact: env.PAWNPRINT_CONTACT || undefined,
    },
    runJob: async (name, input) => (await import('../app/jobs.ts')).runJobHere(name, input),
    openDatabase(library) {
      const own = library === 'own' ? folder : join(folder, library);
      makePrivate(own, folder !== dataFolder(undefined, {}));
      return openDatabaseIn(own);
    },
    files: libraryFilesIn(folder),
    memo,
    model: new HumanModel(WEIGHTS_FILE, memo('levels')),
    readAsset: (name) => readFile(packageFile(ASSETS[name]), 'utf8'),
  };
}
