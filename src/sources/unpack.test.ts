import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pgnOf, SAMPLE, textOf } from '../../test/support/games.ts';
import { read, streamOf } from '../../test/support/reading.ts';
import { ZSTD_GAME } from '../../test/support/zstd.ts';
import { Problem } from '../problem.ts';

const gameOf = (White) => Buffer.from(pgnOf({ White }, '1. a3 e5 *'));
const [A, B] = [gameOf('A'), gameOf('B')];
const AB = Buffer.concat([A, B]);
/** Longer than the reader looks ahead, so that games would be given before a checksum is reached. */
const LONG = Buffer.concat([A, Buffer.from(textOf(SAMPLE.slice(0, 20)).repeat(8))]);
const STORED = { level: 0 };
const ZSTD_START = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38]);
const SKIPPABLE = Buffer.concat([Buffer.from('502a4d18b80b0000', 'hex'), Buffer.alloc(3000)]);

/** A frame of one stored block, since Node 20 cannot write Zstandard. */
function zstdFrame(bytes) {
  const block = Buffer.alloc(3);
  block.writeUIntLE((bytes.length << 3) | 1, 0, 3);
  return Buffer.concat([ZSTD_START, block, bytes]);
}

function changed(archive, at = Buffer.from(archive).indexOf('a3 e5')) {
  const copy = Buffer.from(archive);
  copy[at] ^= 'a'.charCodeAt(0) ^ 'h'.charCodeAt(0);
  return copy;
}

test.each([
  ['gzip', gzipSync(AB)],
  ['two gzips joined', Buffer.concat([gzipSync(A), gzipSync(B)])],
  ['gzip, padded with zeros', Buffer.concat([gzipSync(AB), Buffer.alloc(3000)])],
  [
    'two gzips joined at the edge of a feed',
    Buffer.concat([gzipSync(Buffer.from(`${A}`.padEnd(1001)), STORED), gzipSync(B)]),
  ],
  ['Zstandard', zstdFrame(AB)],
  [
    'frames of Zstandard among skippable ones',
    Buffer.concat([SKIPPABLE, ZSTD_GAME, SKIPPABLE, zstdFrame(B), SKIPPABLE]),
  ],
  ['a run of empty frames', Buffer.concat([...Array(500).fill(zstdFrame(Buffer.alloc(0))), zstdFrame(AB)])],
  ['a zip from a Mac', zipSync({ 'a/games.PGN': AB, '__MACOSX/._games.pgn': new Uint8Array(40) })],
  ['a zip with a path that leads out', zipSync({ '../games.pgn': AB })],
  ['gzip and zip in a zip', zipSync({ 'a.pgn.gz': gzipSync(A), 'b.zip': zipSync({ 'b.pgn': B }) })],
])('%s, whole or as a stream', async (_, bytes) => {
  for (const content of [bytes, streamOf(bytes, 3)])
    expect(await read(content)).toMatchObject({ names: ['A', 'B'], codes: [] });
});

test.each([
  ['a stored zip', changed(zipSync({ 'a.pgn': LONG }, STORED))],
  ['a deflated zip', changed(zipSync({ 'a.pgn': LONG }), 5000)],
  ['a stored gzip', changed(gzipSync(LONG, STORED))],
  ['a deflated gzip', changed(gzipSync(LONG), 5000)],
  ['a gzip in a sound zip', zipSync({ 'a.gz': changed(gzipSync(LONG, STORED)) })],
  ['Zstandard', changed(ZSTD_GAME)],
  ['the last frame of Zstandard', Buffer.concat([zstdFrame(LONG), changed(ZSTD_GAME)])],
  ['Zstandard, at its end', Buffer.concat([zstdFrame(LONG), ZSTD_GAME.subarray(0, -1)])],
  ['Zstandard, after its end', Buffer.concat([zstdFrame(LONG), A])],
])('damage to %s gives no game', async (_, bytes) => {
  for (const content of [bytes, streamOf(bytes)])
    expect(await read(content)).toMatchObject({ names: [], codes: ['archiveDamaged'] });
});

test("a zip's other members are read, or passed over with a note", async () => {
  expect(await read(changed(zipSync({ 'a.pgn': A, 'photo.jpg': A, 'b.pgn': B }, STORED)))).toMatchObject({
    names: ['B'],
    others: [
      { file: 'file/a.pgn', code: 'archiveDamaged' },
      { file: 'file/photo.jpg', code: 'notGameFile' },
    ],
  });
});

test('a cut gzip gives every whole game from before the cut, and one fault', async () => {
  const text = textOf(SAMPLE.slice(0, 12));
  const cut = gzipSync(text).subarray(0, 3000);
  const whole = gunzipSync(cut, { finishFlush: constants.Z_SYNC_FLUSH })
    .toString()
    .match(/\s(?:1-0|0-1|1\/2-1\/2|\*)\n/g);
  const all = (await read(text)).games;
  expect(whole.length).toBeGreaterThan(2);
  expect(await read(cut)).toMatchObject({ games: all.slice(0, whole.length), codes: ['archiveDamaged'] });
  expect(await read(gzipSync(text).subarray(0, -4))).toMatchObject({ games: all, codes: ['archiveDamaged'] });
});

test('a cut zip is refused, and not taken for the zip stored inside it', async () => {
  const zip = zipSync({ 'a.pgn': A, 'b.zip': zipSync({ 'b.pgn': B }) }, STORED);
  expect(await read(zip.subarray(0, -30))).toMatchObject({ names: [], codes: ['archiveDamaged'] });
});

test.each([
  ['archiveLocked', 8, 1],
  ['archiveMethodUnknown', 10, 12],
])('a sound member that cannot be opened is told as %s', async (code, field, value) => {
  const zip = Buffer.from(zipSync({ 'a.pgn': A }));
  zip[zip.indexOf('PK\x01\x02') + field] = value;
  expect((await read(zip)).codes).toEqual([code]);
});

test('the limits hold', async () => {
  const spaces = (isLast) => Buffer.from([2 | isLast, 0, 0x10, 0x20]);
  const bomb = Buffer.concat([ZSTD_START, ...Array(999).fill(spaces(0)), spaces(1)]);
  for (const bytes of [bomb, zipSync({ 'a.zst': bomb, 'b.zst': bomb }, STORED)])
    expect((await read(bytes)).codes).toEqual(['archiveUnpacksTooFar']);
  expect((await read(gzipSync(gzipSync(gzipSync(A))))).names).toEqual(['A']);
  expect((await read(gzipSync(gzipSync(gzipSync(gzipSync(A)))))).codes).toEqual(['archiveTooDeep']);
});

test.each([
  ['PGN', A],
  ['gzip', gzipSync(A)],
  ['zip', zipSync({ 'a.pgn': A })],
  ['Zstandard', zstdFrame(A)],
])('a problem of the stream that brings %s stays that problem', async (_, bytes) => {
  const stream = new ReadableStream({
    start: (controller) => controller.enqueue(bytes.subarray(0, 20)),
    pull: (controller) => controller.error(new Problem({ code: 'fileForbidden', name: 'upload' })),
  });
  expect((await read(stream)).others).toMatchObject([{ kind: 'fault', code: 'fileForbidden', name: 'upload' }]);
});
