// One picture for each of the three questions.

import type { ReactNode } from 'react';
import { personOf } from '../../../src/explain/person.ts';
import { GRADE_WORDS } from '../../../src/patterns/grade.ts';
import { bandName, lastMoveOf, placeOf } from '../../../src/patterns/grades/areas.ts';
import { isAbout } from '../../../src/patterns/grades/marks.ts';
import { chartedOpenings, type Gathers, type GradeAnswer } from '../../../src/patterns/grades/questions.ts';
import type { SheetRow } from '../../../src/patterns/grades/rows.ts';
import { rateInWords, type Sheet } from '../../../src/patterns/grades/sheet.ts';
import { capitalise, count, plural } from '../../../src/wording.ts';
import { listPath } from '../../shared/coaching/ListLink.tsx';
import { type BarRow, Bars } from '../../shared/widgets/Bars.tsx';
import { useParams } from '../../shell/params.ts';

const VERDICTS: Record<Gathers, ReactNode> = {
  gathers: <span className="chip bad">A real pattern</span>,
  past: <span className="chip good">A past pattern</span>,
  even: <span className="chip">No clear pattern</span>,
  alone: <span className="chip">Nothing to compare</span>,
  unsure: null,
  untested: null,
};

const ChartCard = ({ title, verdict, children }: { title: string; verdict: ReactNode; children: ReactNode }) => (
  <section className="card stack" aria-label={title}>
    <div className="row spread">
      <h3>{title}</h3>
      {verdict}
    </div>
    {children}
  </section>
);

interface Props {
  sheet: Sheet;
  answer: GradeAnswer;
}

const isFound = ({ findings }: GradeAnswer, { area }: SheetRow) => findings.some((each) => isAbout(each, area));

/** A band's last move, or the name of the band that has none. */
const endOf = ({ area: { band = 0 } }: SheetRow) =>
  Number.isFinite(lastMoveOf(band)) ? lastMoveOf(band) : bandName(band);

function MoveColumns({ sheet, answer }: Props) {
  const solid = sheet.moveNumbers.filter(({ isThin }) => !isThin);
  const bands = solid.length > 1 ? solid : sheet.moveNumbers;
  const most = Math.max(...bands.flatMap(({ own, opponents }) => [own.rate ?? 0, opponents.rate ?? 0]));
  const [peak] = bands.toSorted((a, b) => (b.own.rate ?? 0) - (a.own.rate ?? 0));
  const { You, own } = personOf(sheet);
  const height = (rate: number | null) => ({ height: `${(100 * (rate ?? 0)) / (most || 1)}%` });
  const inWords = (band: SheetRow) =>
    `${placeOf(band.area)}: ${rateInWords(band.own)}, against ${rateInWords(band.opponents)} for ${own} opponents`;
  return (
    <>
      <div className="move-columns" role="img" aria-label={bands.map(inWords).join('; ')}>
        {bands.map((band) => (
          <div key={band.name} title={capitalise(inWords(band))}>
            <i className={isFound(answer, band) ? 'bad' : undefined} style={height(band.own.rate)} />
            <i className="faint" style={height(band.opponents.rate)} />
            <small>{endOf(band)}</small>
          </div>
        ))}
      </div>
      <p className="row quiet chart-key" aria-hidden="true">
        <i /> {You} <i className="faint" /> Opponents
      </p>
      {Boolean(peak?.own.rate) && peak && <p>Most often {inWords(peak)}.</p>}
    </>
  );
}

export function GradeCharts({ sheet, answer }: Props) {
  const { filters } = useParams();
  const { overall, colors, grade } = sheet;
  const barOf = (row: SheetRow, name: string, note: string): BarRow => ({
    name,
    note,
    value: row.own.rate ?? 0,
    figure: rateInWords(row.own),
    tone: isFound(answer, row) ? 'bad' : undefined,
    href: listPath(row.own, filters),
  });
  const games = (row: SheetRow) => count(row.games.count, 'game');
  const openings = chartedOpenings(sheet, answer).map((row) =>
    barOf(row, row.name, `as ${capitalise(row.area.color ?? '')}, ${games(row)}`),
  );
  const { your } = personOf(sheet);
  // Where all three are alike, the answer above has said it.
  const verdictOn = (question: keyof GradeAnswer['verdicts']) =>
    new Set(Object.values(answer.verdicts)).size > 1 && VERDICTS[answer.verdicts[question]];
  return (
    <section className="stack">
      <div>
        <h2>
          How many of {your} moves are {plural(GRADE_WORDS[grade].noun)}?
        </h2>
        <p className="quiet">Over {games(overall)}. Moves made when a game was already won or lost are left out.</p>
      </div>
      <div className="columns">
        <ChartCard title="By opening" verdict={verdictOn('opening')}>
          <Bars label="Openings" rows={[...openings, { ...barOf(overall, 'All games', ''), tone: 'faint' }]} />
          {sheet.openings.length > openings.length && <p className="quiet">These are the openings played most.</p>}
        </ChartCard>
        <div className="stack">
          <ChartCard title="By colour" verdict={verdictOn('color')}>
            <Bars label="Colours" rows={colors.map((row) => barOf(row, `As ${row.name}`, games(row)))} />
          </ChartCard>
          <ChartCard title="By move number" verdict={verdictOn('moveNumber')}>
            <MoveColumns sheet={sheet} answer={answer} />
          </ChartCard>
        </div>
      </div>
    </section>
  );
}

/** The picture for an answer that names no place. */
export function OverallBars({ sheet }: { sheet: Sheet }) {
  const { filters } = useParams();
  const barOf = (name: string, figure: SheetRow['own']): BarRow => ({
    name,
    note: `${count(figure.count, GRADE_WORDS[sheet.grade].noun)} in ${count(figure.moves, 'move')}`,
    value: figure.rate ?? 0,
    figure: rateInWords(figure),
    href: listPath(figure, filters),
  });
  const { own, opponents } = sheet.overall;
  return (
    <Bars
      label="All moves"
      rows={[barOf(personOf(sheet).You, own), { ...barOf('Opponents', opponents), tone: 'faint' }]}
    />
  );
}
