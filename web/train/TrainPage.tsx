import { useState } from 'react';
import { Link } from 'wouter';
import { LENGTHS, USUAL_LENGTH } from '../../src/practice/session.ts';
import { isTheme } from '../../src/practice/themes.ts';
import { figure } from '../../src/wording.ts';
import { NothingAnalysed } from '../shared/coaching/NothingAnalysed.tsx';
import { useIsReader } from '../shared/coaching/use-is-reader.ts';
import { Download } from '../shared/widgets/Download.tsx';
import { Choice } from '../shared/widgets/Field.tsx';
import { filtersInWords } from '../shared/widgets/filter-words.ts';
import { StartLink } from '../shared/widgets/StartLink.tsx';
import { Empty, ErrorNote, Loading, Page } from '../shared/widgets/states.tsx';
import { api, useRead, useStatus } from '../shell/api.ts';
import { FILTERS_OFF, useParams } from '../shell/params.ts';
import { SessionCards } from './SessionCards.tsx';
import { type SessionQuery, useBegin, useStarted } from './use-session.ts';

function Chooser({ onBegun }: { onBegun: () => void }) {
  const { whose, params } = useParams();
  const [theme, setTheme] = useState(params.theme ?? '');
  const [length, setLength] = useState(Number(params.length ?? USUAL_LENGTH));
  const record = useRead(api.practice.record, { query: whose });
  const begin = useBegin();
  const themes = (record.data?.themes ?? []).flatMap(({ theme: name, title, positions }) =>
    isTheme(name) && positions > 0 ? [[name, `${title} (${figure(positions)})`] as const] : [],
  );
  const scope = { ...whose, theme: theme || undefined, length: length === USUAL_LENGTH ? undefined : String(length) };
  return (
    <div className="card stack chooser">
      <div className="row fields">
        <Choice
          label="Theme"
          options={[['', 'A mix of what matters most'], ...themes]}
          value={theme}
          onChange={setTheme}
        />
        <Choice
          label="Length"
          options={LENGTHS.map((each) => [each, `${each} positions`] as const)}
          value={length}
          onChange={setLength}
        />
        <button
          type="button"
          className="primary"
          disabled={begin.isPending}
          onClick={() => begin.mutate(scope, { onSuccess: onBegun })}
        >
          Start
        </button>
      </div>
      <ErrorNote error={begin.error ?? record.error} />
    </div>
  );
}

/** A list is practised under its filters. Cards that are due come from every game, so there the filters only wait. */
function FilterNote() {
  const { params, filters, change } = useParams();
  const chosen = filtersInWords(params.list ? filters : { ...filters, computers: undefined }).join(' · ');
  if (!chosen) return null;
  return (
    <span className="row quiet">
      {params.list ? chosen : `Training takes no filters. These are kept for the other pages: ${chosen}`}
      {!params.list && (
        <button type="button" onClick={() => change({ ...FILTERS_OFF, computers: params.computers })}>
          Clear
        </button>
      )}
    </span>
  );
}

function Practice({ scope }: { scope: SessionQuery }) {
  const { player, whose, to } = useParams();
  const { data: started, error } = useStarted(scope);
  const [isChoosing, setChoosing] = useState(false);
  const isReader = useIsReader();
  const { game, refs, list, lesson } = scope;
  const title = game
    ? `Retry ${isReader ? 'your' : `${player}'s`} mistakes`
    : list
      ? 'Practise a list'
      : (started?.title ?? 'Train');
  const actions = (
    <>
      <button type="button" aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
        Theme and length
      </button>
      <Link className="button" href={to('/train/record')}>
        Record
      </Link>
      <Link className="button" href={to(lesson ? `/lessons/${lesson}` : '/lessons')}>
        {lesson ? 'This lesson' : 'Lessons'}
      </Link>
      {!lesson && (
        <Download file={() => api.train.study.$get({ query: list ? scope : { ...whose, game, refs } })}>
          PGN for a Lichess study
        </Download>
      )}
    </>
  );
  return (
    <Page
      title={title}
      lead={
        <>
          {list && started?.title}
          <FilterNote />
        </>
      }
      actions={actions}
    >
      {isChoosing && <Chooser onBegun={() => setChoosing(false)} />}
      {started ? (
        <SessionCards key={started.id} started={started} scope={scope} />
      ) : error ? (
        <ErrorNote error={error} />
      ) : (
        <Loading>Choosing positions…</Loading>
      )}
    </Page>
  );
}

export function TrainPage() {
  const { params, whose, filters } = useParams();
  const { refs, game, list, theme, length, lesson } = params;
  const { games = 0, analysed = 0 } = useStatus().data?.counts ?? {};
  if (analysed > 0 || lesson)
    return <Practice scope={list ? { ...filters, list } : { ...whose, refs, game, theme, length, lesson }} />;
  return (
    <Page title="Train">
      {games > 0 ? (
        <NothingAnalysed />
      ) : (
        <Empty title="No positions yet">
          They come from your own errors. <StartLink>Add games</StartLink> first.
        </Empty>
      )}
    </Page>
  );
}
