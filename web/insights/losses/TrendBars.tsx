import { at } from '../../../src/at.ts';
import type { Trend } from '../../../src/coaching/periods.ts';
import type { Progress } from '../../../src/coaching/progress.ts';
import { count } from '../../../src/wording.ts';
import { ListLink } from '../../shared/coaching/ListLink.tsx';
import { useParams } from '../../shell/params.ts';
import { periodName } from '../progress/period-words.ts';

const UNITS = {
  move: { noun: 'error', meaning: 'Mistakes and blunders of this kind' },
  'endgame move': { noun: 'error', meaning: 'Mistakes and blunders in endgames' },
  game: { noun: 'game', meaning: 'Games that it decided' },
};

/** What fits in a row on a phone. Past that, every other figure is left to the bar's label. */
const MOST_DIGITS = 30;

/** Plain links rather than a drawn chart, so that each count can be opened, by keyboard too. */
export function TrendBars({ trend: { unit, cases }, progress }: { trend: Trend; progress: Progress }) {
  const { filters } = useParams();
  const most = Math.max(1, ...cases.map((each) => each.count));
  const isCrowded = cases.length * String(most).length > MOST_DIGITS;
  const names = progress.periods.map(periodName);
  const { noun, meaning } = UNITS[unit];
  return (
    <section className="card stack">
      <div>
        <h2>Over time</h2>
        <p className="quiet">
          {meaning}, in each {count(progress.periodGames, 'game')}. Lower is better.
          {unit === 'endgame move' && ' More endgames bring more of them.'}
        </p>
      </div>
      <div className={isCrowded ? 'trend-bars crowded' : 'trend-bars'}>
        {cases.map(({ count: cases, list }, index) =>
          cases === 0 ? (
            <span key={list}>0</span>
          ) : (
            <ListLink key={list} list={list} under={filters} label={`${count(cases, noun)}: ${at(names, index)}`}>
              {cases}
              <i style={{ height: `${(4 * cases) / most}rem` }} />
            </ListLink>
          ),
        )}
      </div>
      <p className="row spread quiet">
        <span>{names[0]}</span>
        <span>{names.at(-1)}</span>
      </p>
    </section>
  );
}
