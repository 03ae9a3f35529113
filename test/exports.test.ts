import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { writeTo } from '../src/node/cli/output.ts';
import { query } from '../src/store/library.ts';
import { pgnOf } from './support/games.ts';
import { newFile, pawnprint, serve, stopAll } from './support/program.ts';
import { gamesListed, sessionWith } from './support/session.ts';

const SCORED = '1. f3 {[%eval -0.6]} e5 {[%eval -0.5]} 2. g4 {[%eval #-1]} Qh4# 0-1';
const PGN = [['Alder', SCORED], ['Brook', SCORED], ['Cole']].map(([Black, moves]) =>
  pgnOf({ White: 'Dale', Black }, moves),
);

const { library, folder } = await sessionWith(PGN.join(''), { useEvals: true });
const ids = Object.fromEntries(gamesListed(library).map(({ black, id }) => [black, id]));
await library.write(() => library.run(query.updateTable('bodies').set({ json: '{"moves":' }).where('game', '=', 2)));
library.close();

const DAMAGED = `Dale – Brook (${ids.Brook}) is damaged`;
const FORMATS = ['pgn', 'csv', 'moves-csv', 'json'];
afterAll(stopAll);

describe('on the command line', () => {
  test.each(FORMATS)('a damaged game is named, and the others come out as %s', async (format) => {
    const file = newFile('out', '');
    const run = await pawnprint(['export', '--no-reasons', '--format', format, '-o', file, '--data', folder]);
    expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining(DAMAGED) });
    const names = new Set(readFileSync(file, 'utf8').match(/Alder|Brook|Cole/g));
    expect([...names]).toEqual(format === 'moves-csv' ? ['Alder'] : ['Alder', 'Cole']);
    expect(run.stderr).toContain(format === 'moves-csv' ? 'left out of the moves: 1 game' : 'without labels: 1 game');
  });

  test('a study passes over a damaged game', async () => {
    const run = await pawnprint(['export', '--format', 'study', '--player', 'Dale', '--data', folder]);
    expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining(DAMAGED) });
    expect([...new Set(run.stdout.match(/Alder|Brook/g))]).toEqual(['Alder']);
  });

  test('a failure to read leaves the old file, and is not blamed on its path', async () => {
    const [file, failure] = [newFile('out', 'Old'), new Error('Cannot be read')];
    function* pieces() {
      yield 'New';
      throw failure;
    }
    await expect(writeTo(file, pieces())).rejects.toBe(failure);
    expect(readFileSync(file, 'utf8')).toBe('Old');
  });
});

describe('in the app', async () => {
  const server = await serve(folder, { args: ['--engine', `${folder}/no-engine`] });
  async function exported(format, ticked) {
    const response = await server.ask(`api/own/export?format=${format}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ ids: ticked }),
    });
    const notes = decodeURIComponent(response.headers.get('Pawnprint-Notes') ?? '');
    return { status: response.status, text: await response.text(), notes };
  }
  const GONE = '0123456789abcdef';

  test.each(FORMATS)('ticks that are damaged or gone are told of beside the %s', async (format) => {
    const { status, text, notes } = await exported(format, [ids.Alder, ids.Brook, GONE]);
    expect([status, text.includes('Alder'), text.includes('Brook')]).toEqual([200, true, false]);
    expect(notes).toContain(DAMAGED);
    expect(notes).toContain('No longer in the library, and so left out: 1 game');
  });

  test.each([
    ['pgn', [GONE], 'no longer in the library'],
    ['pgn', [ids.Brook], DAMAGED],
    ['moves-csv', [ids.Cole], 'None of these games has been analysed'],
  ])('an empty %s is refused: %#', async (format, ticked, words) => {
    const { status, text } = await exported(format, ticked);
    expect(status).toBeGreaterThanOrEqual(400);
    expect(text).toContain(words);
  });

  test('only an export that lacks something has notes', async () => {
    expect((await exported('moves-csv', [ids.Alder])).notes).toBe('');
    expect((await exported('moves-csv', [ids.Alder, ids.Cole])).notes).toContain('left out of the moves: 1 game of 2');
  });
});
