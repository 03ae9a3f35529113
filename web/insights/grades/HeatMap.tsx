import { at } from '../../../src/at.ts';
import { personOf } from '../../../src/explain/person.ts';
import { GRADE_WORDS } from '../../../src/patterns/grade.ts';
import { PARTIES, placeOf } from '../../../src/patterns/grades/areas.ts';
import {
  againstInWords,
  cellAgainstOpponents,
  LEAST_MOVES,
  rateShader,
  toneOf,
} from '../../../src/patterns/grades/heat.ts';
import type { HeatCell, OpeningRow, SheetRow } from '../../../src/patterns/grades/rows.ts';
import { rateInWords, type Sheet, shortRate } from '../../../src/patterns/grades/sheet.ts';
import { count, figure, plural } from '../../../src/wording.ts';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { useParams } from '../../shell/params.ts';
import { MovesCount } from './links.tsx';
import { Marks } from './Marks.tsx';
import { keyOf, RowName } from './RowName.tsx';

const VIEWS = {
  usual: { name: 'Against usual', side: 'own', against: 'againstUsual' },
  opponents: { name: 'Against opponents', side: 'own', against: 'againstOpponents' },
  rate: { name: 'Plain rate', side: 'own', against: null },
  theirs: { name: "Opponents' rate", side: 'opponents', against: null },
} as const;
type View = keyof typeof VIEWS;
const VIEW_NAMES = Object.keys(VIEWS) as View[];

function meaningOf(view: View, sheet: Sheet): string {
  const [{ Your, own }, what] = [personOf(sheet), plural(GRADE_WORDS[sheet.grade].noun)];
  return {
    usual: `${Your} ${what}, against ${own} usual rate on the same move numbers, which is the top row.`,
    opponents: `${Your} ${what}, against the opponents' rate on the same moves of the same games.`,
    rate: `${Your} ${what}. Everybody's rate changes with the move number, so compare down a column.`,
    theirs: `${Your} opponents' ${what} in the same games.`,
  }[view];
}

/** The top row. It is the usual rate, so it is not held against that. */
const cellOf = (column: SheetRow): HeatCell => ({
  ...column,
  againstUsual: { ratio: null, shade: 0 },
  againstOpponents: cellAgainstOpponents(column.own, column.opponents, column.own),
});

function Legend({ isComparison, isMoreGood }: { isComparison: boolean; isMoreGood: boolean }) {
  const [shades, first, last] = isComparison
    ? [[-3, -2, -1, 0, 1, 2, 3], '▼ fewer', '▲ more']
    : [[0, 1, 2, 3], 'lowest', 'highest'];
  return (
    <span className="heat-legend">
      {first}
      {shades.map((shade) => (
        <i key={shade} data-tone={toneOf(shade, isMoreGood)} />
      ))}
      {last}
    </span>
  );
}

export function HeatMap({ sheet, rows }: { sheet: Sheet; rows: readonly OpeningRow[] }) {
  const { params, filters, change } = useParams();
  const view = VIEW_NAMES.find((name) => name === params.heat) ?? 'usual';
  const [{ side, against }, columns] = [VIEWS[view], sheet.moveNumbers];
  // One scale for both sides and every opening, so a shade keeps its meaning from view to view.
  const shadeOfRate = rateShader(
    sheet.openings.flatMap(({ cells }) =>
      cells.flatMap((cell, index) => PARTIES.map((each) => [cell[each], at(columns, index)[each]] as const)),
    ),
  );
  // The opponents' errors are good for the player.
  const isMoreGood = sheet.isMoreGood === (side === 'own');
  const square = (cell: HeatCell, index: number) => {
    const [shown, column] = [cell[side], at(columns, index)];
    if (shown.moves === 0) return <td key={column.name} />;
    const shade = against ? cell[against].shade : shadeOfRate(shown, column[side]);
    const counted = `${count(shown.count, GRADE_WORDS[sheet.grade].noun)} in ${count(shown.moves, 'move')}`;
    const rates = `Player ${rateInWords(cell.own)}, usually ${rateInWords(column.own)}; opponents ${rateInWords(cell.opponents)}`;
    return (
      <td
        key={column.name}
        className={shown.moves < LEAST_MOVES ? 'is-thin' : undefined}
        data-band={cell.area.opening && column.name}
        data-tone={toneOf(shade, isMoreGood)}
        data-mark={sheet.marks.find(({ number }) => cell.marks.includes(number))?.kind}
      >
        <MovesCount of={shown} under={filters} title={`${counted} ${placeOf(cell.area)}. ${rates}.`}>
          <span>
            <b>{shortRate(shown)}</b> {against && <span>{againstInWords(cell[against])}</span>}
          </span>{' '}
          <small>
            {figure(shown.count)}/<wbr />
            {figure(shown.moves)}
          </small>
          {cell.marks.length > 0 && <span className="unseen"> Part of finding {cell.marks.join(' and ')}</span>}
        </MovesCount>
      </td>
    );
  };
  return (
    <section className="stack">
      <div className="row spread">
        <h2>Opening against move number</h2>
        <Switch
          label="What the heat map shows"
          options={VIEW_NAMES.map((name) => [name, VIEWS[name].name])}
          value={view}
          onChange={(heat) => change({ heat })}
        />
      </div>
      <div className="card stack grade-card">
        <div className="row spread quiet">
          <span>{meaningOf(view, sheet)}</span>
          <Legend isComparison={against !== null} isMoreGood={isMoreGood} />
        </div>
        <p className="quiet heat-hint">Slide the map sideways for later moves.</p>
        <div className="scroll">
          <table className="heat-map" aria-label="Opening against move number">
            <thead>
              <tr>
                <th scope="col">Moves</th>
                {columns.map(({ name, marks }) => (
                  <th key={name} scope="col">
                    <span className="grade-name">{name}</span> <Marks numbers={marks} sheet={sheet} />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              <tr className="heat-usual">
                <th scope="row">All openings</th>
                {columns.map((column, index) => square(cellOf(column), index))}
              </tr>
              {rows.map((row) => (
                <tr key={keyOf(row)}>
                  <RowName row={row} sheet={sheet} />
                  {row.cells.map(square)}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <p className="quiet">
          The rows follow the table above. A shade guides the eye and is no test: it needs at least {LEAST_MOVES} moves,
          and a deep one many more. A framed cell is part of a tested finding.
        </p>
      </div>
    </section>
  );
}
