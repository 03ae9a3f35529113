import { COLORS } from 'chessops/types';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { scoreInWords } from '../../../openings/words.ts';
import { GRADE_WORDS, ONLY_ERRORS, RATES_NOTICE } from '../../../patterns/grade.ts';
import { PARTIES } from '../../../patterns/grades/areas.ts';
import { LEAST_MOVES } from '../../../patterns/grades/heat.ts';
import { markInWords } from '../../../patterns/grades/marks.ts';
import { type HeatCell, type OpeningRow, type SheetRow, shortlist } from '../../../patterns/grades/rows.ts';
import { rateInWords, resultsShort, type Sheet } from '../../../patterns/grades/sheet.ts';
import { capitalise, count, listOf, plural } from '../../../wording.ts';
import { heading, table, wrap } from '../layout.ts';
import { paint } from '../terminal.ts';

const SHORT_LIST = 8;
const COLUMNS = 80;
const HEAT_NAME_COLUMNS = 24;
const HEAT_CELL_COLUMNS = 5;

/** A long name goes on to the next line, so that a table fits. */
const nameLines = ({ name, marks }: SheetRow, width: number): string[] =>
  wrapAnsi([name, ...marks.map((number) => `[${number}]`)].join(' '), width, { hard: true }).split('\n');

/** Two lines to a row: rates and counts, and under them the intervals. */
function rates(title: string, rows: readonly SheetRow[], { isReader }: Sheet): string[] {
  const head = ['Games', 'Score', isReader ? 'You' : 'Player', 'Count', 'Opponents', 'Count'];
  const figuresOf = (row: SheetRow) => [
    [
      String(row.games.count),
      scoreInWords(row),
      ...PARTIES.flatMap((side) => [rateInWords(row[side]), String(row[side].count)]),
    ],
    [
      '',
      resultsShort(row),
      ...PARTIES.flatMap((side) => {
        const { moves, interval } = row[side];
        return [moves > 0 ? interval.map((rate) => (rate * 100).toFixed(1)).join('–') : '', `/${moves}`];
      }),
    ].map((text) => text && paint.dim(text)),
  ];
  const figuresWidth = stringWidth(table(head, rows.flatMap(figuresOf), 0).split('\n', 1).join(''));
  const lines = rows.flatMap((row) => {
    const [names, figures] = [nameLines(row, COLUMNS - figuresWidth - 2), figuresOf(row)];
    return Array.from({ length: Math.max(names.length, figures.length) }, (_, line) => [
      names[line] ?? '',
      ...(figures[line] ?? []),
    ]);
  });
  return rows.length > 0 ? [table([title, ...head], lines)] : [];
}

function heatCell({ own, marks, againstUsual }: Pick<HeatCell, 'own' | 'marks'> & Partial<HeatCell>): string {
  if (own.moves < LEAST_MOVES) return own.moves === 0 ? '' : '·  ';
  const shade = againstUsual?.shade ?? 0;
  return `${Math.round((own.rate ?? 0) * 100)}${shade === 0 ? ' ' : shade > 0 ? '+' : '-'}${marks.length > 0 ? '*' : ' '}`;
}

function heatMap(groups: readonly { title: string; rows: readonly OpeningRow[] }[], { moveNumbers }: Sheet): string {
  const line = (name: string, cells: readonly string[]) =>
    (name.padEnd(HEAT_NAME_COLUMNS) + cells.map((cell) => cell.padStart(HEAT_CELL_COLUMNS)).join('')).trimEnd();
  const key = `Percent of moves. + and - are well above and below the top row, which is no test; * is part of a tested finding; · has under ${LEAST_MOVES} moves.`;
  return [
    heading('Opening against move number'),
    paint.dim(wrap(key)),
    paint.dim(
      line(
        'From move',
        moveNumbers.map(({ area }) => `${area.band}  `),
      ),
    ),
    line('All openings', moveNumbers.map(heatCell)),
    ...groups.flatMap(({ title, rows }) => [
      paint.dim(title),
      ...rows.flatMap((row) =>
        nameLines(row, HEAT_NAME_COLUMNS).map((name, index) => line(name, index === 0 ? row.cells.map(heatCell) : [])),
      ),
    ]),
  ].join('\n');
}

function marksText({ marks, grade }: Sheet): string[] {
  const others = [...new Set(marks.map((mark) => mark.grade))].filter((other) => other !== grade);
  return [
    ...marks
      .filter((mark) => mark.grade === grade)
      .map((mark) => wrap(`${capitalise(mark.kind)}: ${markInWords(mark)}`, '    ', `[${mark.number}] `)),
    ...(others.length > 0
      ? [wrap(`There are findings under ${listOf(others.map((other) => `--grade ${other}`))}.`)]
      : []),
  ];
}

export function gradesText(sheet: Sheet & { notes: string[] }, showAll = false): string {
  const { player, overall, grade } = sheet;
  const title = `${paint.bold(player)}: ${plural(GRADE_WORDS[grade].noun)} in ${count(overall.games.count, 'game')}`;
  if (overall.games.count === 0)
    return [title, ...['No analysed game passes these filters.', ...sheet.notes].map((note) => wrap(note))].join('\n');
  const groups = COLORS.map((color) => {
    const rows = sheet.openings.filter(({ area }) => area.color === color);
    return { title: `As ${capitalise(color)}`, rows: showAll ? rows : shortlist(rows, SHORT_LIST) };
  }).filter(({ rows }) => rows.length > 0);
  const isShown = (rows: readonly SheetRow[]) => showAll || rows.some(({ marks }) => marks.length > 0);
  const notes = [
    RATES_NOTICE,
    'Under a score are the wins, draws and losses; under a rate its 95% interval; under a count all the moves there.',
    ...(sheet.scale === 'lichess' ? [ONLY_ERRORS] : []),
    ...sheet.notes,
    ...(showAll ? [] : ['--all adds every opening, and phases and speeds. --grade chooses another grade.']),
  ];
  return [
    title,
    wrap(sheet.answer.join(' ')),
    [wrap(sheet.testing ?? ''), ...marksText(sheet)].join('\n'),
    ...rates('Colour', [...sheet.colors, overall], sheet),
    ...groups.flatMap(({ title, rows }) => rates(title, rows, sheet)),
    ...rates('Moves', sheet.moveNumbers, sheet),
    ...(isShown(sheet.phases) ? rates('Phase', sheet.phases, sheet) : []),
    ...(isShown(sheet.speeds) ? rates('Speed', sheet.speeds, sheet) : []),
    ...(sheet.moveNumbers.length > 0 ? [heatMap(groups, sheet)] : []),
    paint.dim(notes.map((note) => wrap(note)).join('\n')),
  ].join('\n\n');
}
