import { type Progress, SHIFT_WORDS } from '../../../src/coaching/progress.ts';
import { Count, ListLink } from '../../shared/coaching/ListLink.tsx';
import { Verdict } from '../../shared/coaching/Verdict.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { useParams } from '../../shell/params.ts';

const COLUMNS = [
  { key: 'before', index: -2 },
  { key: 'now', index: -1 },
] as const;

/** This period against the last. */
export function Shifts({
  progress: { shifts, periods, families },
  notes,
}: {
  progress: Progress;
  notes: readonly string[];
}) {
  const { filters } = useParams();
  if (shifts.length === 0) return null;
  // Where no row differs from the others, the sentence above has said it.
  const hasVerdicts = new Set(shifts.flatMap(({ verdict }) => verdict ?? [])).size > 1;
  return (
    <Fold name="shifts" className="shifts" summary="See the figures">
      <table>
        <thead>
          <tr>
            <td />
            {COLUMNS.map(({ key, index }) => {
              const games = periods.at(index)?.games;
              const count = games && <Count of={games} under={filters} />;
              return <th key={key}>{key === 'now' ? <>Last {count} games</> : <>The {count} before</>}</th>;
            })}
            {hasVerdicts && <th>Change</th>}
          </tr>
        </thead>
        <tbody>
          {shifts.map(({ id, title, shown, verdict }) => (
            <tr key={id}>
              <th scope="row">{title}</th>
              {COLUMNS.map(({ key, index }) => {
                const cases = families.find(({ cause }) => cause === id)?.cases.at(index);
                return (
                  <td key={key}>
                    {cases?.count ? (
                      <ListLink className="count" list={cases.list} under={filters}>
                        {shown[key]}
                      </ListLink>
                    ) : (
                      shown[key]
                    )}
                  </td>
                );
              })}
              {hasVerdicts && <td>{verdict && <Verdict of={verdict} words={SHIFT_WORDS} />}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">{notes.join(' ')}</p>
    </Fold>
  );
}
