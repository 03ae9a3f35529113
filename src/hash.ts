import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Sixteen letters that stand for a text. Ids and stored checksums are made of it, so it never changes. */
export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 8));
