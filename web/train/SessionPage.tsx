import { NothingAnalysed } from '../shared/coaching/NothingAnalysed.tsx';
import { useIsReader } from '../shared/coaching/use-is-reader.ts';
import { filtersInWords } from '../shared/widgets/filter-words.ts';
import { Page } from '../shared/widgets/Page.tsx';
import { ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { SessionCards } from './SessionCards.tsx';
import { type SessionQuery, useStarted } from './use-session.ts';

function Session({ scope }: { scope: SessionQuery }) {
  const { player } = useParams();
  const { data: started, error } = useStarted(scope);
  const isReader = useIsReader();
  const { game, list, lesson, repertoire } = scope;
  const title = game
    ? `Retry ${isReader ? 'your' : `${player}'s`} mistakes`
    : list
      ? 'Practice'
      : (started?.title ?? 'Practice');
  return (
    <Page title={title} under={lesson ? `/lessons/${lesson}` : repertoire ? '/openings/repertoire' : '/train'}>
      {started && <SessionCards key={started.id} started={started} scope={scope} />}
      {!started && (error ? <ErrorNote error={error} /> : <Loading>Choosing positions…</Loading>)}
      {started && list && <p className="quiet">{[started.title, ...filtersInWords(scope)].join(' · ')}</p>}
    </Page>
  );
}

/** A list is practised under its filters. Any other session draws on every game. */
export function SessionPage() {
  const { params, whose, filters } = useParams();
  const { refs, game, list, theme, drill, length, lesson, repertoire, moves } = params;
  const analysed = useStatus().data?.counts.analysed;
  if (analysed || lesson || repertoire)
    return (
      <Session
        scope={list ? { ...filters, list } : { ...whose, refs, game, theme, drill, length, lesson, repertoire, moves }}
      />
    );
  return (
    <Page title="Practice" under="/train">
      <NothingAnalysed />
    </Page>
  );
}
