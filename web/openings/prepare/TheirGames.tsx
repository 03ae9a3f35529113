import { type SubmitEvent, useState } from 'react';
import { accountName, type Site } from '../../../src/chess/site.ts';
import { AccountFields } from '../../games/add/AccountFields.tsx';
import { Arrivals } from '../../games/add/Arrivals.tsx';
import { Upload } from '../../games/add/Upload.tsx';
import { useFetching } from '../../games/add/use-fetching.tsx';
import { Field } from '../../shared/widgets/Field.tsx';
import { useStatus } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

interface Props {
  name: string;
  /** The library has games of theirs, which an account's games then join. */
  isKnown: boolean;
}

/** Enough to show a repertoire, and few enough to be analysed before the game. */
const NEWEST = 200;

function FetchForm({ name, isKnown }: Props) {
  const { change } = useParams();
  const [site, setSite] = useState<Site>('lichess');
  // The games will come under the account's name, which may not be the one that was looked for.
  const { fetchGames, isPending, refusal } = useFetching(
    ({ user, player }) => isKnown || change({ against: player ?? accountName(site, user) }),
  );
  const isReceiving = useStatus().data?.isReceiving;
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const account = { site, user: String(form.get('user')), player: isKnown ? name : undefined };
    fetchGames({ account, max: Number(form.get('max')) || undefined });
  };
  return (
    <section className="card stack">
      <h2>From their account</h2>
      <form className="stack" onSubmit={submit}>
        <div className="row fields">
          <AccountFields site={site} onSite={setSite} user={name} />
          <Field label="Newest games, at most" name="max" type="number" min={1} defaultValue={NEWEST} />
        </div>
        <div className="row">
          <button type="submit" className="primary" disabled={isPending || isReceiving}>
            Fetch their games
          </button>
        </div>
        <p className="quiet">They join the library under their own name, and the preparation appears as they arrive.</p>
      </form>
      {refusal}
    </section>
  );
}

/** The ways to add an opponent's games, and what became of them. */
export const TheirGames = (props: Props) => (
  <div className="stack">
    <Arrivals />
    <div className="columns">
      <FetchForm {...props} />
      <Upload />
    </div>
  </div>
);
