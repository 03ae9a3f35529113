import { type SubmitEvent, useState } from 'react';
import type { Site } from '../../../src/chess/site.ts';
import { Choice, Field } from '../../shared/widgets/Field.tsx';
import { Icon } from '../../shared/widgets/Icon.tsx';
import { useParams } from '../../shell/params.ts';
import { useNames } from '../../shell/use-names.ts';
import { AccountFields } from './AccountFields.tsx';
import { useFetching } from './use-fetching.tsx';

export function AccountForm({ isFirst, onBegun }: { isFirst: boolean; onBegun(): void }) {
  const [site, setSite] = useState<Site>('lichess');
  const [chosen, setChosen] = useState('');
  const { change } = useParams();
  const names = useNames().data;
  const owners =
    names?.players.flatMap(({ name, onRoster }) =>
      onRoster || (name === names.usual && !names.isGuess) ? name : [],
    ) ?? [];
  // Only what the menu shows is sent, though the players change while it is open.
  const player = owners.includes(chosen) ? chosen : '';
  const { fetchGames, isPending, refusal } = useFetching(({ isOwn }) => {
    // A player in the address would keep the pages on them.
    if (isOwn) change({ player: undefined });
    onBegun();
  });
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const { user, since, max } = Object.fromEntries(new FormData(event.currentTarget));
    const account = { site, user: String(user), player: player || undefined, isOwn: !player };
    fetchGames({ account, since: String(since) || undefined, max: Number(max) || undefined });
  };
  return (
    <section className="card stack account-form">
      {isFirst ? (
        <div className="card hero stack">
          <Icon name="games" />
          <h2 className="headline">Find out what loses your games</h2>
          <p>A free chess coach. It needs no password, and your games stay on this device.</p>
        </div>
      ) : (
        <h2>From your account</h2>
      )}
      <form className="stack" onSubmit={submit}>
        <div className="row fields">
          <AccountFields site={site} onSite={setSite} />
          {owners.length > 0 && (
            <Choice
              label="Whose account"
              options={[['', 'A player of this name'], ...owners.map((name) => [name, name] as const)]}
              value={player}
              onChange={setChosen}
            />
          )}
          <button type="submit" className="primary" disabled={isPending}>
            Fetch games
          </button>
        </div>
        <details>
          <summary>Fetch only some games</summary>
          <div className="row fields">
            <Field label="Played since" name="since" type="date" />
            <Field label="At most" name="max" type="number" min={1} />
          </div>
          <p className="quiet">Later syncs leave the older games out too, until you fetch again with both empty.</p>
        </details>
      </form>
      {refusal}
    </section>
  );
}
