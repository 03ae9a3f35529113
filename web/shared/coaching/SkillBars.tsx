import { Link } from 'wouter';
import type { Rated } from '../../../src/coaching/profile/estimate.ts';
import { figureOf, reachOf } from '../../../src/coaching/profile/words.ts';
import { Icon } from '../widgets/Icon.tsx';

interface SkillRow extends Rated {
  title: string;
  href?: string;
}

/** The picture of a profile: weaker to the left of the middle, and stronger to the right. Only what stands out has a colour. */
export function SkillBars({ label, rows }: { label: string; rows: readonly SkillRow[] }) {
  const reach = reachOf(rows);
  return (
    <ul className="skill-bars" aria-label={label}>
      {rows.map((row) => {
        const { title, rating, standsOut, href } = row;
        const width = (50 * Math.abs(rating)) / reach;
        const parts = (
          <>
            <span>{title}</span>
            <span className="either-way">
              <i style={{ width: `${width}%`, marginLeft: `${rating < 0 ? 50 - width : 50}%` }} />
            </span>{' '}
            <b>{figureOf(row)}</b>
            {href && <Icon name="forward" />}
          </>
        );
        return (
          <li key={title} className={standsOut ? (rating < 0 ? 'weak' : 'strong') : undefined}>
            {href ? <Link href={href}>{parts}</Link> : <div>{parts}</div>}
          </li>
        );
      })}
    </ul>
  );
}
