import type { PatternReport } from '../../../src/coaching/pattern-report.ts';
import { personOf } from '../../../src/explain/person.ts';
import type { BothSides, CountedRate, Finding } from '../../../src/patterns/findings/findings.ts';
import { comparisonsText, isPast, recencyText, statisticsText } from '../../../src/patterns/findings/words.ts';
import { count, figure, finePercent, uncapitalise } from '../../../src/wording.ts';
import { Thumbnail } from '../../shared/board/Thumbnail.tsx';
import { GoalButton } from '../../shared/coaching/GoalButton.tsx';
import { ListLink, listPath, PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { type BarRow, Bars } from '../../shared/widgets/Bars.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { useParams } from '../../shell/params.ts';

interface Props {
  finding: Finding;
  report: PatternReport;
}

/** An opening or a colour is held against the player's other games, and anything else against the opponents. */
const isAgainstOwn = ({ dimension }: Finding): boolean => dimension === 'opening' || dimension === 'color';

/** A finding's picture, its sentence and what to do about it. Its evidence is a press away. */
export function FindingParts({ finding, report, more }: Props & { more?: string }) {
  const { filters } = useParams();
  const { list, grade, overlap, counted, examples } = finding;
  const { there, elsewhere } = counted;
  const [isWeakness, { You }] = [finding.ratio > 1, personOf(report)];
  const bar = (name: string, rate: CountedRate): BarRow => ({
    name,
    note: `${figure(rate.count)} of ${count(rate.moves, 'move')}`,
    value: rate.rate,
    figure: finePercent(rate.rate),
    tone: rate !== there.own ? 'faint' : isWeakness ? 'bad' : undefined,
    href: listPath(rate, filters),
  });
  const isOwn = elsewhere && isAgainstOwn(finding);
  const both = ({ title, own, opponents }: BothSides) => [
    bar(`${You}, ${uncapitalise(title)}`, own),
    bar(`Opponents, ${uncapitalise(title)}`, opponents),
  ];
  return (
    <>
      <Bars
        label={finding.title}
        rows={
          isOwn
            ? [
                bar(finding.dimension === 'opening' ? 'This opening' : there.title, there.own),
                bar('Other games', elsewhere.own),
              ]
            : [bar(You, there.own), bar('Opponents', there.opponents)]
        }
      />
      <p>
        {finding.summary}{' '}
        {overlap && (
          <ListLink list={overlap.list} under={filters}>
            See those {figure(overlap.count)}
          </ListLink>
        )}{' '}
        {isPast(finding) && `${recencyText(finding)}.`} {more}
      </p>
      {isWeakness && (
        <div className="row">
          <PracticeLink className={isPast(finding) ? 'button' : 'button primary'} list={list} under={filters}>
            Practise this
          </PracticeLink>
          {finding.recent !== 'faded' && <GoalButton id={finding.goalId} goals={report.goals} under={filters} />}
        </div>
      )}
      <Fold
        name={finding.id.replaceAll(',', '')}
        summary={isWeakness ? 'Examples, and how we know' : 'How do we know?'}
      >
        <div className="stack">
          {isWeakness && (
            <div className="examples">
              {examples.map((move) => (
                <Thumbnail key={move.gameId} move={move}>
                  against {move.opponent}
                </Thumbnail>
              ))}
            </div>
          )}
          {elsewhere && <Bars label="Both sides" rows={[...both(there), ...both(elsewhere)]} />}
          <p className="quiet">
            It rests on {count(finding.count, grade)} in {count(finding.games, 'game')}. {recencyText(finding)}.{' '}
            {statisticsText(finding).join('. ')}. {comparisonsText(report)}
          </p>
        </div>
      </Fold>
    </>
  );
}

export function FindingCard({ finding, report }: Props) {
  const { ratio, rate, opponentsRate, title } = finding;
  return (
    <article className="card stack finding">
      <h3>
        {ratio < 1 ? 'A strength: few' : rate < opponentsRate ? 'More than expected:' : 'Too many'}{' '}
        {uncapitalise(title)}
      </h3>
      <FindingParts finding={finding} report={report} />
    </article>
  );
}
