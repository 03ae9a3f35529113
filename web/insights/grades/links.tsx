import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Counted } from '../../../src/history/lists.ts';
import { figure } from '../../../src/wording.ts';
import { gamesPath, listPath } from '../../shared/coaching/ListLink.tsx';
import type { Params } from '../../shell/params.ts';

// These take the filters from their table, since a thousand links that each read the address would be slow.
interface Props {
  of: Counted;
  under: Params;
}

export function GamesCount({ of, under }: Props) {
  if (of.count === 0) return <span className="grade-figure">0</span>;
  return (
    <Link className="grade-figure" href={gamesPath(of.list, under)}>
      <u>{figure(of.count)}</u>
    </Link>
  );
}

export function MovesCount({ of, under, title, children }: Props & { title?: string; children: ReactNode }) {
  const shown = { className: 'grade-figure', title, children };
  const href = listPath(of, under);
  return href ? <Link href={href} {...shown} /> : <span {...shown} />;
}
