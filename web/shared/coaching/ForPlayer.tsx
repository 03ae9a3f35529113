import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OnceChosen } from '../../menu/players/WhichOne.tsx';
import { useStatus } from '../../shell/api.ts';
import { useNames } from '../../shell/use-names.ts';
import { Page } from '../widgets/Page.tsx';
import { Empty } from '../widgets/states.tsx';
import { NoGames } from './NothingAnalysed.tsx';

/** A page about one player. It does not wait for the names, since a library without any is rare. */
export function ForPlayer({ children }: { children: ReactNode }) {
  const isEmpty = useStatus().data?.counts.games === 0;
  const names = useNames().data;
  if (!isEmpty && names?.usual !== null) return <OnceChosen>{children}</OnceChosen>;
  return (
    <Page>
      {isEmpty ? (
        <NoGames />
      ) : (
        <Empty title="These games name no players">
          Patterns need White and Black tags to tell your moves apart. You can still{' '}
          <Link href="/games">review each game</Link>.
        </Empty>
      )}
    </Page>
  );
}
