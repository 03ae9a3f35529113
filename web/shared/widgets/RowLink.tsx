import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from './Icon.tsx';

interface Words {
  title: ReactNode;
  note?: ReactNode;
  /** At the row's end. */
  children?: ReactNode;
}

const RowWords = ({ title, note, children }: Words) => (
  <>
    <span>
      <b>{title}</b> {note && <span className="quiet">{note}</span>}
    </span>
    {children}
    <Icon name="forward" />
  </>
);

/** One line of a `.rows` card, which leads somewhere. */
export const RowLink = ({ href, onClick, ...words }: Words & { href: string; onClick?(): void }) => (
  <Link className="row-link" href={href} onClick={onClick}>
    <RowWords {...words} />
  </Link>
);

export const RowButton = ({ onClick, ...words }: Words & { onClick(): void }) => (
  <button type="button" className="row-link" onClick={onClick}>
    <RowWords {...words} />
  </button>
);
