import { Link } from 'wouter';
import { repeatCaveat } from '../../src/patterns/evidence-text.ts';
import { type Repeat, stateInWords } from '../../src/patterns/habits/shown.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { refsOf, useParams } from '../shell/params.ts';
import { LabelTag } from '../widgets/LabelTag.tsx';

/** The lines that the habits are made of. */
export function Repeats({ repeats }: { repeats: readonly Repeat[] }) {
  const { params, filters, change, to } = useParams();
  const isOpen = Boolean(params.repeats);
  const current = repeats.filter(({ state }) => state === 'current');
  return (
    <details
      className="repeats"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && change({ repeats: open ? 'all' : undefined })}
    >
      <summary>Each repeated position by itself</summary>
      {isOpen && (
        <div className="card stack">
          <div className="thumbnails">
            {repeats.map((repeat) => (
              <Thumbnail
                key={repeat.fen + repeat.uci}
                move={repeat}
                href={to('/list', { id: repeat.list, ...filters })}
              >
                {repeat.times} times · <LabelTag label={repeat.label} />
                <br />
                {stateInWords(repeat)}
                <br />
                {repeatCaveat(repeat) || repeat.opening}
              </Thumbnail>
            ))}
          </div>
          {current.length > 0 && (
            <div className="row">
              <Link className="button" href={to('/train', { refs: refsOf(current) })}>
                Practise those still played
              </Link>
            </div>
          )}
        </div>
      )}
    </details>
  );
}
