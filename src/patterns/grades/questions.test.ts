import { expect, test } from 'vitest';
import { historyFrom, repeat } from '../../../test/support/histories.ts';
import { gradesOf } from './counts.ts';
import { findingMarks, markInWords } from './marks.ts';
import { answerTo, chartedOpenings, headlineOf } from './questions.ts';
import { sheetOf } from './sheet.ts';

const ITALIAN = { moves: '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. O-O *', scores: Array(12).fill(0) };
/** 2...Nf6 is a blunder. */
const PETROV = { moves: '1. e4 e5 2. Nf3 Nf6 *', scores: [0, 0, 0, 0, 300], tags: { White: 'Rival', Black: 'Me' } };
const both = gradesOf(historyFrom([...repeat(30, ITALIAN), ...repeat(15, PETROV)]));

const found = (dimension, value, more) => ({
  dimension,
  value,
  grade: 'blunder',
  color: null,
  early: false,
  recent: 'holds',
  absence: null,
  counted: { there: { title: `At ${value}` } },
  ...more,
});
const inPetrov = found('opening', "Petrov's Defense");

test.each([
  ['blunder', [inPetrov], 'gathers even even'],
  ['mistake', [inPetrov], 'unsure even even'],
  ['blunder', [{ ...inPetrov, color: 'black' }], 'gathers unsure even'],
  ['error', [inPetrov], 'gathers even even'],
  ['mistake', [found('color', 'black', { grade: 'error' })], 'even gathers even'],
  ['blunder', [found('earlyMoves', 5)], 'even even gathers'],
  ['blunder', [found('moveNumber', 5, { recent: 'faded' })], 'even even past'],
  ['blunder', [found('clock', 'short of time')], 'even even unsure'],
  ['blunder', [found('cause', 'missedCapture')], 'even even even'],
  ['best', [found('color', 'black', { grade: 'error' })], 'untested untested untested'],
])('%s with %j: opening, colour and move number are %s', (grade, findings, expected) => {
  const { verdicts } = answerTo(sheetOf(both, grade), { status: 'found', findings });
  expect(Object.values(verdicts).join(' ')).toBe(expected);
});

test('what was not tested, or has nothing beside it, is never called even', () => {
  const verdicts = (counted, status) => answerTo(sheetOf(counted, 'blunder'), { status, findings: [] }).verdicts;
  expect(Object.values(verdicts(both, 'tooFewGames'))).toEqual(['untested', 'untested', 'untested']);
  const one = gradesOf(historyFrom(repeat(30, ITALIAN)));
  expect(verdicts(one, 'nothingStandsOut')).toEqual({ opening: 'alone', color: 'alone', moveNumber: 'even' });
});

test('a finding that still holds heads the answer, before a costlier one that has faded', () => {
  const sheet = sheetOf(both, 'blunder');
  const answer = answerTo(sheet, {
    status: 'found',
    findings: [found('moveNumber', 5, { recent: 'faded' }), inPetrov],
  });
  expect(headlineOf(sheet, answer).headline).toContain("Petrov's");
  expect(chartedOpenings(sheet, answer).map(({ name, own }) => [name, own.rate])).toEqual([
    ["Petrov's Defense", 0.5],
    ['Italian Game', 0],
  ]);
});

test('a mark says that its finding is past, also where its opening no longer comes up', () => {
  const absent = { recent: 'unknown', absence: { games: 40, color: null } };
  const findings = [{}, { recent: 'faded' }, absent].map((state) =>
    found('moveNumber', 5, { ...state, summary: 'So.' }),
  );
  const marks = findingMarks({ status: 'found', findings, strengths: [] });
  expect(marks.map((mark) => markInWords(mark) !== mark.summary)).toEqual([false, true, true]);
});
