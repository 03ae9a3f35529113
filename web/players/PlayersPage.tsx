import type { SubmitEvent } from 'react';
import { api, IS_SAMPLE, useAction, useRead } from '../shell/api.ts';
import { Arrivals } from '../start/Arrivals.tsx';
import { Field } from '../widgets/Field.tsx';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { PlayerCard } from './PlayerCard.tsx';

function AddPlayer() {
  const add = useAction(api.players.add);
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form);
    const listed = (field: string) => fields.getAll(field).map(String).filter(Boolean);
    const names = { lichess: listed('lichess'), chesscom: listed('chesscom'), aliases: listed('aliases') };
    add.mutate({ json: { name: String(fields.get('name')), ...names } }, { onSuccess: () => form.reset() });
  };
  return (
    <form className="card stack" onSubmit={submit}>
      <h2>Add a student, an opponent or another name</h2>
      <p className="quiet">
        Give a name that is already listed to add accounts to it. Their games then count as one player's.
      </p>
      <div className="row fields">
        <Field label="Name" name="name" required />
        <Field label="Lichess name" name="lichess" />
        <Field label="Chess.com name" name="chesscom" />
        <Field label="Name in PGN files" name="aliases" placeholder="Surname, First" />
        <button type="submit" className="primary">
          Add
        </button>
      </div>
      <ErrorNote error={add.error} />
    </form>
  );
}

export function PlayersPage() {
  const { data, error } = useRead(api.players, {});
  const sync = useAction(api.sync);
  const canSync = !IS_SAMPLE && data?.players.some((player) => player.accounts.length > 0);
  return (
    <Page
      title="Players"
      lead="Analysis takes turns among them."
      actions={
        canSync && (
          <button type="button" className="primary" onClick={() => sync.mutate({ json: {} })}>
            Sync all accounts
          </button>
        )
      }
    >
      <ErrorNote error={error ?? sync.error} />
      {sync.isSuccess && <Arrivals />}
      {!data && !error && <Loading />}
      {data?.players.length === 0 && <Empty title="No players yet">Add one below, then sync their accounts.</Empty>}
      <div className="columns">
        {data?.players.map((player) => (
          <PlayerCard key={player.name} player={player} />
        ))}
      </div>
      <AddPlayer />
    </Page>
  );
}
