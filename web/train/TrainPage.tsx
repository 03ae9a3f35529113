import { useState } from 'react';
import { LENGTHS, USUAL_LENGTH } from '../../src/practice/session.ts';
import { isTheme } from '../../src/practice/themes.ts';
import { capitalise, count } from '../../src/wording.ts';
import { ComputerGames, useComputerGames } from '../shared/coaching/ComputerGames.tsx';
import { NothingAnalysed } from '../shared/coaching/NothingAnalysed.tsx';
import { Download } from '../shared/widgets/Download.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { RowButton } from '../shared/widgets/RowLink.tsx';
import { Switch } from '../shared/widgets/Switch.tsx';
import { ErrorNote, Loading } from '../shared/widgets/states.tsx';
import { api, useRead, useStatus } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { TodaysPractice } from './TodaysPractice.tsx';
import { type SessionQuery, useBegin } from './use-session.ts';

function Themes() {
  const { whose } = useParams();
  const [length, setLength] = useState(String(USUAL_LENGTH));
  const { data: record, error } = useRead(api.practice.record, { query: whose });
  const [begin, computerGames] = [useBegin(), useComputerGames(whose)];
  const start = (scope: SessionQuery = {}) =>
    begin.isPending || begin.mutate({ ...whose, ...scope, length: +length === USUAL_LENGTH ? undefined : length });
  if (!record) return error ? <ErrorNote error={error} /> : <Loading />;
  return (
    <section className="stack themes">
      <div className="row spread">
        <h2>Or choose a theme</h2>
        <div className="row quiet">
          Positions
          <Switch
            label="Positions in a session"
            options={LENGTHS.map((each) => [String(each), each] as const)}
            value={length}
            onChange={setLength}
          />
        </div>
      </div>
      <ErrorNote error={begin.error} />
      <div className="card rows">
        <RowButton title="A mix" note="What matters most" onClick={() => start()} />
        {record.repertoires.map(({ color, positions }) => (
          <RowButton
            key={color}
            title={`Repertoire as ${capitalise(color)}`}
            note={count(positions, 'position')}
            onClick={() => start({ repertoire: color })}
          />
        ))}
        {record.themes.map(
          ({ theme, title, positions }) =>
            isTheme(theme) &&
            positions > 0 && (
              <RowButton
                key={theme}
                title={title}
                note={count(positions, 'position')}
                onClick={() => start({ theme })}
              />
            ),
        )}
      </div>
      <ComputerGames leftOut={computerGames ?? 0} />
      <div className="row">
        <Download file={() => api.train.study.$get({ query: whose })}>PGN for a Lichess study</Download>
      </div>
    </section>
  );
}

export function TrainPage() {
  return (
    <Page>
      {useStatus().data?.counts.analysed ? (
        <>
          <TodaysPractice />
          <Themes />
        </>
      ) : (
        <NothingAnalysed />
      )}
    </Page>
  );
}
