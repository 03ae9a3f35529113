import { inSession } from '../../app/library/open.ts';
import type { Session } from '../../app/session.ts';
import { type HostOptions, nodeHost } from '../host.ts';
import { say, tell } from './terminal.ts';

export const withSession = <T>(flags: HostOptions, work: (session: Session) => Promise<T>): Promise<T> =>
  inSession(nodeHost(flags), { say, tell }, work);
