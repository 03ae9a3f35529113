import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { host } from '#host';
import { isSample } from '../../shell/api.ts';

/** To "Add games" in the user's own library, from the sample too. */
export const StartLink = ({ className = 'button primary', children }: { className?: string; children: ReactNode }) =>
  isSample ? (
    <a className={className} href={host.hrefOf('/start')}>
      {children}
    </a>
  ) : (
    <Link className={className} href="/start">
      {children}
    </Link>
  );
