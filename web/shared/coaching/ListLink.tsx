import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Counted } from '../../../src/history/lists.ts';
import { count, figure } from '../../../src/wording.ts';
import { type Params, searchOf, useParams } from '../../shell/params.ts';

/** For a count of all of a player's games. */
export const NO_FILTERS: Params = {};

/** Where a count leads, unless it counts nothing. */
export const listPath = ({ count, list }: Counted, under: Params): string | undefined =>
  count > 0 ? `/list${searchOf({ id: list, ...under })}` : undefined;

interface Props {
  list: string;
  /** The filters that the count was made under. With any others, the list would hold other games. */
  under: Params;
  className?: string;
  /** Its name for a screen reader, where the text is too short to tell it from its neighbours. */
  label?: string;
  children: ReactNode;
}

export function ListLink({ list, under, className, label, children }: Props) {
  const { to } = useParams();
  return (
    <Link className={className} href={to('/list', { id: list, ...under })} aria-label={label} title={label}>
      {children}
    </Link>
  );
}

export function PracticeLink({ list, under, className = 'button', children }: Omit<Props, 'label'>) {
  const { to } = useParams();
  return (
    <Link className={className} href={to('/train/session', { list, ...under })}>
      {children}
    </Link>
  );
}

/** A number that opens what it counts. */
export function Count({ of, noun, under }: { of: Counted; noun?: string; under: Params }) {
  const text = noun ? count(of.count, noun) : figure(of.count);
  if (of.count === 0) return text;
  return (
    <ListLink className="count" list={of.list} under={under}>
      {text}
    </ListLink>
  );
}
