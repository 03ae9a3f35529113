// A file is read for only as long as its page is open. Its name is written down meanwhile, so that a tab that is closed
// on it does not leave a library that merely looks whole.

import { useIsMutating } from '@tanstack/react-query';

const KEY = 'pawnprint-reading';

/** The key of every mutation that sends a file. */
export const SENDING_FILES = ['files'];
export const RESTORING = [...SENDING_FILES, 'backup'];

export const useIsRestoring = (): boolean => useIsMutating({ mutationKey: RESTORING }) > 0;

export const unfinishedFiles = (): string[] => JSON.parse(localStorage.getItem(KEY) ?? '[]');

export function forgetUnfinished(names: readonly string[]): void {
  localStorage.setItem(KEY, JSON.stringify(unfinishedFiles().filter((name) => !names.includes(name))));
}

export function noteUnfinished(names: readonly string[]): void {
  localStorage.setItem(KEY, JSON.stringify([...new Set([...unfinishedFiles(), ...names])]));
}
