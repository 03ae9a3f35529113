import { failure } from './words.ts';

type Detail = { detail: string };

/** What goes wrong only where a browser holds the library. */
export const BROWSER_NOTICES = {
  storageFull: () =>
    failure(
      'library',
      'This browser could not save any more: its storage for Pawnprint is probably full.',
      'Save a backup in Settings, then free some space on the device and reload this page.',
    ),
  storageShut: ({ detail }: Detail) =>
    failure(
      'library',
      `This browser could not open its storage (${detail}). The library was left as it is.`,
      "Close Pawnprint's other tabs, check that the device has free space, and reload this page.",
    ),
  partMissing: ({ detail }: Detail) =>
    failure(
      'offline',
      `A part of Pawnprint could not be downloaded (${detail}).`,
      'Check your connection, and reload this page.',
    ),
};
