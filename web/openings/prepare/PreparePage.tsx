import { type SubmitEvent, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'wouter';
import { type Color, nameKey } from '../../../src/chess/game.ts';
import type { Preparation } from '../../../src/openings/prepare/preparation.ts';
import { capitalise, count, figure } from '../../../src/wording.ts';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { Download } from '../../shared/widgets/Download.tsx';
import { Field } from '../../shared/widgets/Field.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, isSample, Unreachable, useRead, useStatus } from '../../shell/api.ts';
import { type Params, useParams } from '../../shell/params.ts';
import { useNames } from '../../shell/use-names.ts';
import { ColorSwitch } from '../ColorSwitch.tsx';
import { hasOtherFilters, OTHER_FILTERS, OTHERS_OFF } from '../other-filters.ts';
import { Plan } from './Plan.tsx';
import { TheirGames } from './TheirGames.tsx';

function NameForm({ against }: { against: string }) {
  const { player, change } = useParams();
  const [draft, setDraft] = useState(against);
  const search = draft.trim();
  const isChoosing = !against || search !== against;
  const usual = useNames().data?.usual;
  const found = useRead(api.prepare.names, { query: { search } }, isChoosing).data?.players ?? [];
  const others = found.filter(({ name }) => usual !== undefined && nameKey(name) !== nameKey(player ?? usual ?? ''));
  const choose = (name: string) => {
    setDraft(name);
    if (name !== against) change({ against: name, color: undefined }, { replace: false });
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    choose(search);
  };
  return (
    <form className="stack" onSubmit={submit}>
      <div className="row fields prepare-name">
        <Field
          label="Opponent"
          placeholder="Name or user name"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" className={isChoosing ? 'primary' : undefined}>
          Prepare
        </button>
      </div>
      {isChoosing && others.length > 0 && (
        <ul className="row prepare-names" aria-label="Names in the library">
          {others.map(({ name, games }) => (
            <li key={name}>
              <button type="button" onClick={() => choose(name)}>
                {name} <span className="quiet">{count(games, 'game')}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </form>
  );
}

type Query = Record<string, string | undefined> & { against: string };

/** A refusal is asked about again whenever the library changes, since the opponent's games may have come. */
function usePreparation(query: Query) {
  const { data, error, isPlaceholderData, refetch } = useRead(api.prepare, { query }, query.against !== '');
  const preparation = isPlaceholderData ? undefined : data;
  // Asking again clears the error for a moment, and the forms under it would be lost.
  const asked = JSON.stringify(query);
  const [refused, setRefused] = useState<{ asked: string; error: Error }>();
  if (error && error !== refused?.error) setRefused({ asked, error });
  const refusal = error ?? (!preparation && refused?.asked === asked ? refused.error : null);

  const revision = useNames().data?.revision;
  const askAgain = useEffectEvent(() => refusal && refetch());
  useEffect(() => {
    if (revision !== undefined) askAgain();
  }, [revision]);
  return { preparation, refusal };
}

/** With fewer, fetching more is the first thing to do. */
const ENOUGH_GAMES = 5;

function Weaknesses({ preparation: { weaknesses, opponent }, filters }: { preparation: Preparation; filters: Params }) {
  if (weaknesses.length === 0) return null;
  return (
    <section className="stack">
      <h2>What costs them games</h2>
      <div className="card stack">
        {weaknesses.map((fact) => (
          <FactLine key={fact.text} {...fact} under={{ ...filters, player: opponent }} />
        ))}
        <p className="quiet">With either colour.</p>
      </div>
    </section>
  );
}

export function PreparePage() {
  const { params, filters: all, change, to } = useParams();
  // The colour picks a tab. Both tabs, and what costs them games, come in one answer.
  const { color, ...filters } = all;
  const against = params.against?.trim() ?? '';
  const query = { ...filters, against };
  const { preparation, refusal } = usePreparation(query);
  const isReceiving = useStatus().data?.isReceiving;
  const isFiltered = hasOtherFilters(params);
  const colors = preparation?.colors ?? [];
  const plan = colors.find((each) => each.color === color) ?? colors.find(({ games }) => games > 0);
  const tabName = (side: Color) =>
    `They have ${capitalise(side)} (${figure(colors.find((each) => each.color === side)?.games ?? 0)})`;
  const isMissing = refusal && !preparation && !(refusal instanceof Unreachable);
  const needsGames =
    !isFiltered && (isMissing || (preparation && preparation.games - preparation.otherStarts < ENOUGH_GAMES));
  const sources = !isSample && <TheirGames name={preparation?.opponent ?? against} isKnown={!!preparation} />;
  return (
    <Page filters={against ? { among: OTHER_FILTERS } : undefined}>
      {!against && (
        <p className="lead">
          Who do you play next? See what they play, where it meets what you play, and the wrong moves that they repeat.
          Type their user name to fetch their games, or choose a name from yours.
        </p>
      )}
      <NameForm key={against} against={against} />
      {preparation && (
        <div className="row spread">
          <div>
            <h2 className="headline">Against {preparation.opponent}</h2>
            <p className="lead">
              From {count(preparation.games, 'game')} of theirs{preparation.player && `, for ${preparation.player}`}
              {isReceiving && '. Games are still arriving'}.
            </p>
          </div>
          <Download file={() => api.prepare.report.$get({ query })}>Download</Download>
        </div>
      )}
      {plan && (
        <div className="row views">
          <ColorSwitch
            label="Their colour"
            value={plan.color}
            nameOf={tabName}
            onChange={(next) => change({ color: next })}
          />
        </div>
      )}
      {isMissing ? (
        <p className="card row spread" role="status">
          {refusal.message}
          {isFiltered && (
            <button type="button" onClick={() => change(OTHERS_OFF)}>
              Clear the filters
            </button>
          )}
        </p>
      ) : (
        <ErrorNote error={refusal} />
      )}
      {against && !preparation && !refusal && <Loading />}
      {preparation && preparation.notes.length > 0 && (
        <p className="advice" role="status">
          {preparation.notes.join(' ')}
        </p>
      )}
      {preparation?.between && (
        <p>
          {preparation.between.summary}{' '}
          <Link href={to(`/games/${preparation.between.gameId}`, { player: preparation.player ?? undefined })}>
            Review the last one
          </Link>
        </p>
      )}
      {needsGames && sources}
      {preparation && plan && <Plan preparation={preparation} plan={plan} filters={filters} />}
      {preparation && <Weaknesses preparation={preparation} filters={filters} />}
      {preparation && !needsGames && sources && (
        <details className="prepare-more">
          <summary>Add more of their games</summary>
          {sources}
        </details>
      )}
    </Page>
  );
}
