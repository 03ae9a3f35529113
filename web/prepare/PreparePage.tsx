import { Download } from '../widgets/Download.tsx';
import './prepare.css';
import { Link } from 'wouter';
import type { Color } from '../../src/chess/game.ts';
import type { Preparation } from '../../src/patterns/prepare/preparation.ts';
import { capitalise, count, figure } from '../../src/wording.ts';
import { FactLine } from '../coaching/FactLine.tsx';
import { ColorSwitch } from '../openings/ColorSwitch.tsx';
import { countOthersOn, OTHER_FILTERS, OTHERS_OFF } from '../openings/other-filters.ts';
import { api, isSample, Unreachable, useStatus } from '../shell/api.ts';
import { type Params, useParams } from '../shell/params.ts';
import { Filters } from '../widgets/Filters.tsx';
import { ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { NameForm } from './NameForm.tsx';
import { Plan } from './Plan.tsx';
import { TheirGames } from './TheirGames.tsx';
import { usePreparation } from './use-preparation.ts';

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
  const isFiltered = countOthersOn(params) > 0;
  const colors = preparation?.colors ?? [];
  const plan = colors.find((each) => each.color === color) ?? colors.find(({ games }) => games > 0);
  const tabName = (side: Color) =>
    `They have ${capitalise(side)} (${figure(colors.find((each) => each.color === side)?.games ?? 0)})`;
  const isMissing = refusal && !preparation && !(refusal instanceof Unreachable);
  const needsGames = !isFiltered && (isMissing || (preparation && preparation.games < ENOUGH_GAMES));
  const sources = !isSample && <TheirGames name={preparation?.opponent ?? against} isKnown={!!preparation} />;
  return (
    <Page
      title={against ? `Against ${preparation?.opponent ?? against}` : 'Prepare against…'}
      lead={
        against
          ? preparation &&
            `From ${count(preparation.games, 'game')} of theirs${preparation.player ? `, for ${preparation.player}` : ''}${isReceiving ? '. Games are still arriving' : ''}.`
          : 'What an opponent plays, where it meets what you play, and the wrong moves that they repeat. Five of their games are enough, and they can be fetched from Lichess or Chess.com.'
      }
      actions={
        <>
          <Link className="button" href={to('/openings')}>
            Back to Openings
          </Link>
          {preparation && <Download file={() => api.prepare.report.$get({ query })}>Download</Download>}
        </>
      }
    >
      <NameForm key={against} against={against} />
      {against && (preparation || isFiltered || !refusal) && (
        <div className="tree-choices">
          {plan && (
            <ColorSwitch
              label="Their colour"
              value={plan.color}
              nameOf={tabName}
              onChange={(next) => change({ color: next })}
            />
          )}
          <Filters among={OTHER_FILTERS} />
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
