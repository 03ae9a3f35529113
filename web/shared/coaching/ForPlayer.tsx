import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OnceChosen } from '../../menu/players/WhichOne.tsx';
import { useStatus } from '../../shell/api.ts';
import { useNames } from '../../shell/use-names.ts';
import { Empty, Page } from '../widgets/states.tsx';

/** A page about one player. It does not wait for the names, since a library without any is rare. */
export function ForPlayer({ title, children }: { title: string; children: ReactNode }) {
  const isEmpty = useStatus().data?.counts.games === 0;
  const names = useNames().data;
  if (!isEmpty && names?.usual !== null) return <OnceChosen title={title}>{children}</OnceChosen>;
  return (
    <Page title={title}>
      {isEmpty ? (
        <Empty title="No games yet">
          <Link href="/start">Add games</Link> first.
        </Empty>
      ) : (
        <Empty title="These games name no players">
          Patterns need White and Black tags to tell your moves apart. You can still{' '}
          <Link href="/games">review each game</Link>.
        </Empty>
      )}
    </Page>
  );
}
