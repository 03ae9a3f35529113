// What came to Safari after 16.4, the oldest that Pawnprint runs on.

/** Functions that are called by their whole name, so that a search of the built files finds them. */
export const NEWER_FUNCTIONS = [
  'AbortSignal.any',
  'Array.fromAsync',
  'Error.isError',
  'Intl.DurationFormat',
  'Iterator.from',
  'Map.groupBy',
  'Math.sumPrecise',
  'Object.groupBy',
  'Promise.try',
  'Promise.withResolvers',
  'ReadableStream.from',
  'RegExp.escape',
  'Response.json',
  'URL.parse',
  'requestIdleCallback',
];

const methods = (owner: string, names: string): string[] =>
  names.split(' ').map((name) => `${owner}.prototype.${name}`);

/** Libraries look for some of these before they use them, and others share their names with methods of ours. */
const NEWER_MEMBERS = [
  'URL.canParse',
  'Uint8Array.fromBase64',
  'Uint8Array.fromHex',
  'Error.captureStackTrace',
  ...methods('ArrayBuffer', 'transfer transferToFixedLength'),
  ...methods('Blob', 'bytes'),
  ...methods('Document', 'startViewTransition'),
  ...methods('Element', 'checkVisibility'),
  ...methods('FileSystemFileHandle', 'createWritable'),
  ...methods('HTMLDialogElement', 'requestClose'),
  ...methods('HTMLElement', 'popover showPopover hidePopover togglePopover'),
  ...methods('Headers', 'getSetCookie'),
  ...methods('Iterator', 'map filter take drop flatMap reduce toArray forEach some every find'),
  ...methods('Map', 'getOrInsert getOrInsertComputed'),
  ...methods('ReadableStream', 'values'),
  ...methods('Request', 'bytes'),
  ...methods('Response', 'bytes'),
  ...methods('Set', 'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom'),
  ...methods('StorageManager', 'estimate'),
  ...methods('Uint8Array', 'toBase64 toHex'),
  ...methods('URLSearchParams', 'size'),
];

function remove(paths: string[]): void {
  for (const path of paths) {
    const names = path.split('.');
    const last = names.pop();
    delete names.reduce((owner, name) => owner?.[name], globalThis)?.[last];
  }
  delete ReadableStream.prototype[Symbol.asyncIterator];
}

/** A script that takes them all out of a page or a worker. */
export const AS_OLD_SAFARI = `(${remove})(${JSON.stringify([...NEWER_FUNCTIONS, ...NEWER_MEMBERS])});`;
