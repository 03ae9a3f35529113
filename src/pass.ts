import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * What a page sends in place of the server's secret. An open page goes on asking after its server has stopped, when
 * any user may take the port. So a pass is good for one host and one run, whose `challenge` is new at every start.
 */
export const passFor = (secret: string, host: string, challenge: string): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(`${host} ${challenge}`)));
