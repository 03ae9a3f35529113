import { type SubmitEvent, useRef, useState } from 'react';
import { Arrivals } from '../../games/add/Arrivals.tsx';
import { Field } from '../../shared/widgets/Field.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Empty, ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, isSample, useAction, useRead, useStatus } from '../../shell/api.ts';
import { AskToJoin } from './Joining.tsx';
import { PlayerCard } from './PlayerCard.tsx';

function AddPlayer() {
  const add = useAction(api.players.add);
  const form = useRef<HTMLFormElement>(null);
  const send: typeof add.mutate = (request) => add.mutate(request, { onSuccess: () => form.current?.reset() });
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const listed = (field: string) => fields.getAll(field).map(String).filter(Boolean);
    const names = { lichess: listed('lichess'), chesscom: listed('chesscom'), aliases: listed('aliases') };
    send({ json: { name: String(fields.get('name')), ...names, askFirst: true } });
  };
  return (
    <section className="card stack">
      <h2>Add a student, an opponent or another name</h2>
      <p className="quiet">
        Give a name that is already listed to add accounts to it. Their games then count as one player's.
      </p>
      <form ref={form} className="row fields" onSubmit={submit}>
        <Field label="Name" name="name" required />
        <Field label="Lichess name" name="lichess" />
        <Field label="Chess.com name" name="chesscom" />
        <Field label="Name in PGN files" name="aliases" placeholder="Surname, First" />
        <button type="submit" className="primary">
          Add
        </button>
      </form>
      <AskToJoin
        error={add.error}
        onJoin={() => add.variables && send({ json: { ...add.variables.json, askFirst: false } })}
        onClose={() => add.isError && add.reset()}
      />
    </section>
  );
}

export function PlayersPage() {
  const { data, error } = useRead(api.players, {});
  const sync = useAction(api.sync);
  const isSyncing = Boolean(useStatus().data?.syncs.length);
  const [hasSynced, setHasSynced] = useState(false);
  if (!hasSynced && (isSyncing || sync.isSuccess)) setHasSynced(true);
  const canSync = !isSample && data?.players.some((player) => player.accounts.length > 0);
  return (
    <Page
      title="Students"
      under="/"
      lead="Everybody whose games you follow, yourself too."
      actions={
        canSync && (
          <button
            type="button"
            className="primary"
            disabled={isSyncing || sync.isPending}
            onClick={() => sync.mutate({ json: {} })}
          >
            Fetch everybody's new games
          </button>
        )
      }
    >
      <ErrorNote error={error ?? sync.error} />
      {hasSynced && <Arrivals />}
      {!data && !error && <Loading />}
      {data?.players.length === 0 && <Empty title="No players yet">Add one below, then sync their accounts.</Empty>}
      {data && data.players.length > 0 && (
        <div className="card students">
          {data.players.map((player) => (
            <PlayerCard key={player.name} player={player} />
          ))}
        </div>
      )}
      {!isSample && (data || error) && <AddPlayer />}
    </Page>
  );
}
