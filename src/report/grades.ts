import { COLORS } from 'chessops/types';
import { html } from 'hono/html';
import { at } from '../at.ts';
import type { PatternReport } from '../coaching/pattern-report.ts';
import { personOf } from '../explain/person.ts';
import { scoreInWords } from '../openings/words.ts';
import { GRADE_WORDS, gradeSymbol, ONLY_ERRORS, RATES_NOTICE } from '../patterns/grade.ts';
import type { Grades } from '../patterns/grades/counts.ts';
import { againstInWords, LEAST_MOVES, toneOf } from '../patterns/grades/heat.ts';
import { type FindingMark, markInWords } from '../patterns/grades/marks.ts';
import { type HeatCell, type SheetRow, shortlist } from '../patterns/grades/rows.ts';
import { movePoints, rateInWords, resultsShort, type Sheet, sheetOf, shortRate } from '../patterns/grades/sheet.ts';
import { capitalise, figure, plural } from '../wording.ts';
import { lineChart } from './chart.ts';

const OPENINGS_A_COLOR = 8;
const HEAT_OPENINGS = 10;
/** On a phone, a row is a grid of so many columns, which the grades share. */
const NARROW_COLUMNS = 12;

const badge = ({ kind, number }: FindingMark) =>
  html`<b class="mark ${kind}">${kind === 'weakness' ? 'W' : 'S'}${number}</b>`;

const badges = (numbers: readonly number[], { marks }: Sheet) =>
  marks.filter(({ number }) => numbers.includes(number)).map((mark) => html` ${badge(mark)}`);

/** Takes each row once for each sheet. */
function table(heading: string, rows: readonly SheetRow[][], sheets: readonly Sheet[]) {
  const line = (byGrade: readonly SheetRow[]) => {
    const row = at(byGrade, 0);
    return html`<tr class="${row.isThin ? 'thin' : ''}"><th scope="row">${row.name}</th><td>${figure(row.games.count)}</td>
      <td class="score">${scoreInWords(row)} <small>${resultsShort(row)}</small></td>${byGrade.map(
        ({ own, opponents, marks }, index) =>
          html`<td>${rateInWords(own)}<small>${rateInWords(opponents)}</small>${badges(marks, at(sheets, index))}</td>`,
      )}</tr>`;
  };
  const heads = sheets.map(
    ({ grade }) =>
      html`<th><span class="word">${GRADE_WORDS[grade].name}</span><span class="symbol">${gradeSymbol(grade)}</span></th>`,
  );
  return (
    rows.length > 0 &&
    html`<table class="grades" style="--span: ${NARROW_COLUMNS / sheets.length}"><thead><tr><th>${heading}</th><th>Games</th><th class="score">Score</th>${heads}</tr></thead>
      <tbody>${rows.map(line)}</tbody></table>`
  );
}

function heatMap(sheet: Sheet) {
  const [columns, what] = [sheet.moveNumbers, plural(GRADE_WORDS[sheet.grade].noun)];
  const square = ({ own, marks, againstUsual }: Pick<HeatCell, 'own' | 'marks'> & Partial<HeatCell>) => {
    if (own.moves === 0) return html`<td></td>`;
    const tone = toneOf(againstUsual?.shade ?? 0, sheet.isMoreGood);
    const classes = [tone, own.moves < LEAST_MOVES && 'thin', marks.length > 0 && 'framed'].filter(Boolean);
    return html`<td class="${classes.join(' ')}">${shortRate(own)}<small class="counts">${own.count}/<wbr>${own.moves}</small>${
      tone && againstUsual && html`<small>${againstInWords(againstUsual)}</small>`
    }</td>`;
  };
  return html`<div class="whole"><h3>${capitalise(what)}: opening against move number</h3>
    <p class="quiet">A shade and an arrow show a rate well above (▲) or below (▼) the usual one for those moves, which is the top row.
      They are no test. A framed cell is part of a tested finding, and one in italics has under ${LEAST_MOVES} moves.</p>
    <table class="heat" style="--bands: ${columns.length}"><thead><tr><th>Moves</th>${columns.map(({ name, marks }) => html`<th>${name}${badges(marks, sheet)}</th>`)}</tr></thead>
      <tbody><tr><th scope="row"><b>All openings</b></th>${columns.map(square)}</tr>${shortlist(
        sheet.openings,
        HEAT_OPENINGS,
      ).map(
        ({ name, area, marks, cells }) =>
          html`<tr><th scope="row">${name} <small>as&nbsp;${capitalise(area.color ?? '')}</small>${badges(marks, sheet)}</th>${cells.map(square)}</tr>`,
      )}</tbody></table></div>`;
}

export function gradesPart(counted: Grades, report: PatternReport) {
  const sheets = counted.grades.map((grade) => sheetOf(counted, grade, report));
  const [person, { marks }] = [personOf(report), at(sheets, 0)];
  const across = <Row>(rowsOf: (sheet: Sheet) => Row[]) =>
    rowsOf(at(sheets, 0)).map((_, index) => sheets.map((sheet) => at(rowsOf(sheet), index)));
  const [blunders, errors] = [sheetOf(counted, 'blunder', report), sheetOf(counted, 'error', report)];
  const openings = COLORS.map((color) => {
    const rows = across((sheet) => sheet.openings.filter(({ area }) => area.color === color));
    const shown = rows.filter(
      (byGrade, index) =>
        index < OPENINGS_A_COLOR ||
        byGrade.some((row, grade) => row.marks.length > 0 || (row.isInAnswer && counted.grades[grade] === 'blunder')),
    );
    const some = shown.length < rows.length ? ` (${shown.length}\u00a0of\u00a0${rows.length})` : '';
    return table(`Openings as ${capitalise(color)}${some}`, shown, sheets);
  });
  const hasMarkedCells = ({ openings, moveNumbers }: Sheet) =>
    [...openings, ...moveNumbers].some((row) => row.marks.length > 0);
  const chart = (title: string, sheet: Sheet) => lineChart(title, movePoints(sheet), '%', person.you);
  const symbols = sheets.slice(0, -1).map(({ grade }) => `${gradeSymbol(grade)} ${grade}`);
  return html`<div class="whole"><h2>Every grade by colour, opening and move number</h2><p>${blunders.answer.join(' ')}</p>
    <p class="quiet">${marks.length > 0 ? 'Marks show tested weaknesses (W) and strengths (S). The rest' : 'All this'} is description, and its differences may be chance.
      ${RATES_NOTICE} Under each of ${person.your} rates is the opponents'. The score comes with wins, draws and losses.
      ${counted.scale === 'lichess' && ONLY_ERRORS} <span class="symbol">The columns are ${symbols.join(', ')}, and all errors.</span></p>
    ${marks.map((mark) => html`<p>${badge(mark)} ${markInWords(mark)}</p>`)}</div>
    ${table(
      'Colour',
      across(({ colors, overall }) => [...colors, overall]),
      sheets,
    )}${openings}
    ${table(
      'Moves',
      across(({ moveNumbers }) => moveNumbers),
      sheets,
    )}
    ${(['phases', 'speeds'] as const).map((part) => {
      const rows = across((sheet) => sheet[part]);
      // These earn their room only by a mark.
      return (
        rows.flat().some((row) => row.marks.length > 0) && table(part === 'phases' ? 'Phase' : 'Speed', rows, sheets)
      );
    })}
    <div class="charts">${chart('Blunders by move number', blunders)}${chart('Errors by move number', errors)}</div>
    ${sheets.filter((sheet) => sheet.moveNumbers.length > 0 && (sheet.grade === 'blunder' || hasMarkedCells(sheet))).map(heatMap)}`;
}
