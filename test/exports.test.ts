import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeTo } from '../src/node/cli/output.ts';
import { query } from '../src/store/library.ts';
import { startApp } from './support/app.ts';
import { command } from './support/command.ts';
import { missingEngine } from './support/engine.ts';
import { pgnOf } from './support/games.ts';
import { searchBriefly } from './support/practice.ts';
import { newFile } from './support/program.ts';
import { gamesListed, sessionWith } from './support/session.ts';
import { saying } from './support/words.ts';

searchBriefly();

const SCORED = '1. f3 {[%eval -0.6]} e5 {[%eval -0.5]} 2. g4 {[%eval #-1]} Qh4# 0-1';
const PGN = [['Alder', SCORED], ['Brook', SCORED], ['Cole']].map(([Black, moves]) =>
  pgnOf({ White: 'Dale', Black }, moves),
);

const { library, folder } = await sessionWith(PGN.join(''), { useEvals: true });
const ids = Object.fromEntries(gamesListed(library).map(({ black, id }) => [black, id]));
await library.write(() => library.run(query.updateTable('bodies').set({ json: '{"moves":' }).where('game', '=', 2)));
library.close();

const DAMAGED = saying('damagedGameLeftOut', { id: ids.Brook, white: 'Dale', black: 'Brook' });
const FORMATS = ['pgn', 'csv', 'moves-csv', 'json'];

describe('on the command line', () => {
  test.each(FORMATS)('a damaged game is named, and the others come out as %s', async (format) => {
    const file = newFile('out', '');
    const run = await command(['export', '--no-reasons', '--format', format, '-o', file, '--data', folder]);
    expect(run).toMatchObject({ code: 0, stderr: DAMAGED });
    const names = new Set(readFileSync(file, 'utf8').match(/Alder|Brook|Cole/g));
    expect([...names]).toEqual(format === 'moves-csv' ? ['Alder'] : ['Alder', 'Cole']);
    const lacks = format === 'moves-csv' ? 'exportLacksMoves' : 'exportLacksLabels';
    expect(run.stderr).toEqual(saying(lacks, { waiting: 1, games: 3 }));
  });

  test('a study passes over a damaged game', async () => {
    const run = await command(['export', '--format', 'study', '--player', 'Dale', '--data', folder]);
    expect(run).toMatchObject({ code: 0, stderr: DAMAGED });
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

describe('in the app', () => {
  async function exported(format, ticked) {
    const app = await startApp({ folder, host: missingEngine });
    const response = await app.request(`export?format=${format}`, {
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
    expect(notes).toEqual(DAMAGED);
    expect(notes).toEqual(saying('gamesGone', { games: 1 }));
  });

  test.each([
    ['pgn', [GONE], 'everyGameGone'],
    ['pgn', [ids.Brook], 'gameDamaged'],
    ['moves-csv', [ids.Cole], 'noAnalysedGames'],
  ])('an empty %s is refused: %#', async (format, ticked, code) => {
    const { status, text } = await exported(format, ticked);
    expect(status).toBeGreaterThanOrEqual(400);
    expect(JSON.parse(text).code).toBe(code);
  });

  test('only an export that lacks something has notes', async () => {
    expect((await exported('moves-csv', [ids.Alder])).notes).toBe('');
    expect((await exported('moves-csv', [ids.Alder, ids.Cole])).notes).toEqual(
      saying('exportLacksMoves', { waiting: 1, games: 2 }),
    );
  });
});
