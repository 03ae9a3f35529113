import type { InferRequestType } from 'hono/client';
import { accountName } from '../../../src/chess/site.ts';
import { keyOn, labelOf } from '../../../src/chess/who.ts';
import { AskToJoin } from '../../menu/players/Joining.tsx';
import { api, useAction } from '../../shell/api.ts';
import { showNewestArrival } from './Arrivals.tsx';

type Request = InferRequestType<typeof api.sync.$post>['json'];
type Account = NonNullable<Request['account']>;

function asOwnPlayer({ site, user: typed, isOwn }: Account): Account {
  const user = accountName(site, typed);
  return { site, user, isOwn, player: labelOf(user, keyOn(user, site)) };
}

/** Fetches exactly what a form asks for, whatever was remembered. `refusal` goes outside that form, as it may hold one. */
export function useFetching(onBegun: (account: Account) => void) {
  const sync = useAction(api.sync);
  const send = (json: Request) =>
    sync.mutate(
      { json: { ...json, all: true } },
      {
        onSuccess() {
          showNewestArrival();
          if (json.account) onBegun(json.account);
        },
      },
    );
  const asked = sync.variables?.json;
  return {
    isPending: sync.isPending,
    fetchGames: (request: Request) => send({ ...request, askFirst: true }),
    refusal: (
      <AskToJoin
        error={sync.error}
        onJoin={() => send({ ...asked, askFirst: false })}
        onKeepApart={() => send({ ...asked, account: asked?.account && asOwnPlayer(asked.account), askFirst: false })}
        onClose={() => sync.isError && sync.reset()}
      />
    ),
  };
}
