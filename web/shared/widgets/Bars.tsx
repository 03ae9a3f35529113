import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from './Icon.tsx';

export interface BarRow {
  name: string;
  /** Small words after the name. */
  note?: string;
  value: number;
  figure: string;
  /** `faint` is for what the others are held against. */
  tone?: 'bad' | 'faint';
  /** What the row counts. */
  href?: string;
}

/** A chart of named bars. The longest fills the row, unless `most` says what would. */
export function Bars({ label, rows, most }: { label: string; rows: readonly BarRow[]; most?: number }) {
  const full = most ?? Math.max(...rows.map(({ value }) => value));
  return (
    <ul className={most === undefined ? 'bars' : 'bars of-whole'} aria-label={label}>
      {rows.map(({ name, note, value, figure, tone, href }) => {
        const parts: ReactNode = (
          <>
            <span>
              {name} {note && <small>{note}</small>}
            </span>{' '}
            <b>{figure}</b>
            <span className="track">
              <i className={tone} style={{ width: `${(100 * value) / (full || 1)}%` }} />
            </span>
            {href && <Icon name="forward" />}
          </>
        );
        return <li key={`${name} ${note}`}>{href ? <Link href={href}>{parts}</Link> : <div>{parts}</div>}</li>;
      })}
    </ul>
  );
}
