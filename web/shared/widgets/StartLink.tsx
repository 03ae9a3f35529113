import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { host } from '#host';
import { isSample } from '../../shell/api.ts';

/** To "Add games" in the user's own library, from the sample too. */
export const StartLink = ({ children }: { children: ReactNode }) =>
  isSample ? <a href={host.hrefOf('/start')}>{children}</a> : <Link href="/start">{children}</Link>;
