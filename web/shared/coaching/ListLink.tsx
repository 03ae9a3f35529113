import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isAboutClock } from '../../../src/history/causes.ts';
import type { Counted } from '../../../src/history/lists.ts';
import { count, figure } from '../../../src/wording.ts';
import { type Params, searchOf, useParams } from '../../shell/params.ts';
import { SessionLink } from '../../train/SessionLink.tsx';

/** For a count of all of a player's games. */
export const NO_FILTERS: Params = {};

/** Where a count leads, unless it counts nothing. */
export const listPath = ({ count, list }: Counted, under: Params): string | undefined =>
  count > 0 ? `/list${searchOf({ id: list, ...under })}` : undefined;

/** The games of a list, as a table. */
export const gamesPath = (list: string, under: Params): string => `/games${searchOf({ list, ...under })}`;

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

/** What is about the clock is practised with a clock, unless `isAsListed` wants the list's very moves. */
export function PracticeLink({
  list,
  under,
  className = 'button',
  isAsListed,
  children,
}: Omit<Props, 'label'> & { isAsListed?: boolean }) {
  const { to } = useParams();
  const isTimed = !isAsListed && isAboutClock(list.split('/')[1] ?? '');
  return (
    <SessionLink className={className} href={to('/train/session', isTimed ? { theme: 'clock' } : { list, ...under })}>
      {children}
    </SessionLink>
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
