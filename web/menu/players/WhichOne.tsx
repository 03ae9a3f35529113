import { type ReactNode, useState } from 'react';
import { count } from '../../../src/wording.ts';
import { Field } from '../../shared/widgets/Field.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, useAction, useRead } from '../../shell/api.ts';
import { useIsUnchosen } from '../../shell/use-names.ts';

/** For a library in which no name has clearly the most games. */
function WhichOne() {
  const [search, setSearch] = useState('');
  const found = useRead(api.prepare.names, { query: { search: search.trim() } }).data?.players.filter(
    ({ games }) => games > 0,
  );
  const settings = useAction(api.settings);
  return (
    <section className="card stack">
      <h2>Which one is you?</h2>
      <p className="quiet">
        The games do not make that clear. A coach can choose any student. You can change this in Settings.
      </p>
      <div className="row fields">
        <Field label="Find a name" type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
      </div>
      <div className="row name-choices">
        {found?.map(({ name, games }) => (
          <button key={name} type="button" onClick={() => settings.mutate({ json: { player: name } })}>
            {name} <span className="quiet">{count(games, 'game')}</span>
          </button>
        ))}
      </div>
      {found?.length === 0 && <p role="status">No name in the games has that in it.</p>}
      <ErrorNote error={settings.error} />
    </section>
  );
}

export function OnceChosen({ children }: { children: ReactNode }) {
  if (!useIsUnchosen()) return children;
  return (
    <Page>
      <WhichOne />
    </Page>
  );
}
