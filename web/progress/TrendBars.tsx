import { at } from '../../src/at.ts';
import type { Period, Trend } from '../../src/patterns/progress/periods.ts';
import { count } from '../../src/wording.ts';
import { ListLink } from '../coaching/ListLink.tsx';
import { useParams } from '../shell/params.ts';
import { periodName } from './period-words.ts';

const UNITS = {
  move: { noun: 'error', meaning: 'Mistakes and blunders' },
  'endgame move': { noun: 'error', meaning: 'Mistakes and blunders. More endgames bring more of them.' },
  game: { noun: 'game', meaning: 'Games' },
};

/** What fits in a row on a phone. Past that, every other figure is left to the bar's label. */
const MOST_DIGITS = 34;

/** Plain links rather than a drawn chart, so that each count can be opened, by keyboard too. */
export function TrendBars({ trend: { title, unit, cases, points }, periods }: { trend: Trend; periods: Period[] }) {
  const { filters } = useParams();
  const most = Math.max(1, ...cases.map((each) => each.count));
  const isCrowded = cases.length * String(most).length > MOST_DIGITS;
  const names = periods.map(periodName);
  const { noun, meaning } = UNITS[unit];
  return (
    <figure className="trend">
      <figcaption>
        <h3>{title}</h3>
        <p className="quiet">{meaning}</p>
      </figcaption>
      <div className={isCrowded ? 'trend-bars crowded' : 'trend-bars'}>
        {cases.map(({ count: cases, list }, index) =>
          cases === 0 ? (
            <span key={list}>0</span>
          ) : (
            <ListLink
              key={list}
              list={list}
              under={filters}
              label={`${count(cases, noun)}, and ${count(at(points, index), 'point')} dropped: ${at(names, index)}`}
            >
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
    </figure>
  );
}
