/**
 * PGN packs about 8 to 1. Whatever unpacks to less than `freeBytes` passes at any ratio. `heldBytes` is for what
 * must wait in memory to be read twice: a stream, or a zip inside another archive.
 */
export const UNPACK_LIMITS = { freeBytes: 100e6, ratio: 100, bytes: 16e9, depth: 3, heldBytes: 1.1e9 } as const;
