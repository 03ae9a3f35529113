import type { Site } from '../chess/site.ts';
import type { StartEngine } from '../engine/transport.ts';
import type { Bytes } from '../sources/streams.ts';
import type { Database } from '../store/database.ts';
import type { HumanModel } from './analysis/human-model.ts';
import type { RunJob } from './jobs.ts';
import type { Memo } from './memo.ts';

/** The sample has a library of its own, so that it never mixes into the user's games. */
export const LIBRARY_NAMES = ['own', 'sample'] as const;
export type LibraryName = (typeof LIBRARY_NAMES)[number];

/** The text files that ship with Pawnprint. All but the sample's PGN are JSON. */
export type AssetName = 'sample' | 'sampleAnalyses' | 'pieces' | 'openingCounts' | 'exercises';

/** All that games outside a library need. */
export interface EngineHost {
  readonly cores: number;
  readonly startEngine: StartEngine;
}

/** Who this program is, among others that may claim games of the same library. */
export interface Claimant {
  readonly machine: string;
  readonly process: number;
  /** For another process of this machine. */
  isRunning(process: number): boolean;
}

/** Where libraries lie beside the user's own, each under a label. */
export interface LibraryFiles {
  /** A private database of these bytes, which is gone once it is closed. */
  openScratch(bytes: Bytes | []): Promise<Database>;
  copies(): { label: string; path: string }[];
  /** It is made if it is not there. */
  openCopy(label: string): Database;
  readCopy(label: string): Bytes;
  removeCopy(label: string): void;
  /** Makes a copy of the user's closed library, as it is, and leaves none in its place. Returns the label that it got. */
  setAside(label: string): string;
}

/** What the use cases need of a platform. */
export interface Host extends EngineHost {
  readonly version: string;
  /** It may run on a battery, so it does no more than a quick pass unless it is asked to. */
  readonly isSparing?: boolean;
  readonly claimant: Claimant;
  /** `contact` takes the place of the setting. A web page asks across origins, and may not set some headers. */
  readonly sites: { addresses: Record<Site, string>; lichessToken?: string; contact?: string; isCrossOrigin?: boolean };
  /** Off the thread that answers requests, where there is one. */
  readonly runJob: RunJob;
  openDatabase(library: LibraryName): Database;
  readonly files: LibraryFiles;
  memo(name: string): Memo;
  /** It ends without warning at every reload of a page, and no other program has its library. */
  readonly endsWithPage?: boolean;
  readonly model: HumanModel;
  readAsset(name: AssetName): Promise<string>;
}
