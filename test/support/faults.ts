import { readFileSync } from 'node:fs';

/** A small file of a kind that is easily misread, as bytes. */
export const faultFile = (name) =>
  readFileSync(new URL(`../fixtures/faults/${name.includes('.') ? name : `${name}.pgn`}`, import.meta.url));

export const faultText = (name) => faultFile(name).toString();
