import { NothingAnalysed } from '../coaching/NothingAnalysed.tsx';
import { Download } from '../widgets/Download.tsx';
import { StartLink } from '../widgets/StartLink.tsx';
import './train.css';
import { useState } from 'react';
import { Link } from 'wouter';
import { api, useStatus } from '../shell/api.ts';
import { FILTERS_OFF, useParams } from '../shell/params.ts';
import { filtersInWords } from '../widgets/filter-words.ts';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { Chooser } from './Chooser.tsx';
import { Sitting } from './Sitting.tsx';
import { useIsReader } from './use-is-reader.ts';
import { type Scope, useStarted } from './use-sitting.ts';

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

function Practice({ scope }: { scope: Scope }) {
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
        <Sitting key={started.id} started={started} scope={scope} />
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
