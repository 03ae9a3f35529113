import { Link } from 'wouter';
import { repeatCaveat } from '../../src/patterns/evidence-text.ts';
import type { Repeat } from '../../src/patterns/habits/shown.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { refsOf, useParams } from '../shell/params.ts';
import { LabelTag } from '../widgets/LabelTag.tsx';

const AT_FIRST = 7;

export function Repeats({ repeats }: { repeats: readonly Repeat[] }) {
  const { params, change, to } = useParams();
  const shown = params.repeats ? repeats : repeats.slice(0, AT_FIRST);
  return (
    <section className="stack">
      <h2>The same wrong move again</h2>
      <div className="card stack">
        <div className="thumbnails">
          {shown.map((repeat) => (
            <Thumbnail
              key={repeat.fen + repeat.uci}
              move={repeat}
              href={to('/moves', { refs: refsOf(repeat.instances) })}
            >
              {repeat.times} times · <LabelTag label={repeat.label} />
              <br />
              {repeatCaveat(repeat) || repeat.opening}
            </Thumbnail>
          ))}
        </div>
        <div className="row">
          <Link className="button" href={to('/train', { refs: refsOf(repeats) })}>
            Practise these
          </Link>
          {shown.length < repeats.length && (
            <button type="button" onClick={() => change({ repeats: 'all' })}>
              Show {repeats.length - shown.length} more
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
