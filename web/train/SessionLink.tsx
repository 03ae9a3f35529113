import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { renewSession } from './use-session.ts';

/** To the session under way, and to a new one if that is finished. */
export const SessionLink = ({
  href,
  className,
  children,
}: {
  href: string;
  className?: string;
  children: ReactNode;
}) => (
  <Link className={className} href={href} onClick={() => renewSession(href)}>
    {children}
  </Link>
);
