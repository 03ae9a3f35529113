import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RepertoireOverview } from '../../../src/api/replies.ts';
import type { Color } from '../../../src/chess/game.ts';
import { type Person, personOf } from '../../../src/explain/person.ts';
import { HEADLINE_MOVE } from '../../../src/openings/repertoire/gaps.ts';
import { lineInWords } from '../../../src/openings/words.ts';
import { capitalise, count, figure, wholePercent } from '../../../src/wording.ts';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { Download } from '../../shared/widgets/Download.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Prose } from '../../shared/widgets/Prose.tsx';
import { ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, useAction, useRead } from '../../shell/api.ts';
import { useParams, useShown } from '../../shell/params.ts';
import { useBegin } from '../../train/use-session.ts';
import { ColorSwitch } from '../ColorSwitch.tsx';
import { editPath } from '../links.tsx';
import { OTHER_FILTERS } from '../other-filters.ts';
import { ImportButton, ImportOutcome, useImport } from './Files.tsx';
import { GapCard, LapseCard, WaverCard } from './Positions.tsx';
import { useEdit } from './use-edit.ts';

interface Props {
  overview: RepertoireOverview;
  person: Person;
}

const BARS = 6;

function Standing({ overview: { color, moves, covered, drill }, person }: Props) {
  const [{ whose }, begin] = [useParams(), useBegin()];
  const due = drill.due + drill.forgotten;
  const waiting = [due > 0 && `${figure(due)} due`, drill.new > 0 && `${figure(drill.new)} still to learn`];
  return (
    <section className="card hero repertoire-standing" aria-label="How much it covers">
      <div className="stack">
        <div>
          <h2 className="headline">
            Ready for {wholePercent(covered[HEADLINE_MOVE - 1] ?? 0)} of games up to move {HEADLINE_MOVE}
          </h2>
          <p className="quiet">
            {person.Your} repertoire has {count(moves, 'move')}. To drill:{' '}
            {waiting.filter(Boolean).join(', ') || 'none today'}.
          </p>
        </div>
        <button type="button" className="primary" onClick={() => begin({ ...whose, repertoire: color })}>
          Drill it
        </button>
      </div>
      <ol className="coverage" aria-label="An estimate of the games that it covers, move by move">
        {covered.slice(0, BARS).map((share, index) => (
          <li key={index}>
            {wholePercent(share)}
            <span className="column">
              <i style={{ height: `${100 * share}%` }} />
            </span>
            <span className="quiet">
              {index === 0 && 'Move '}
              {index + 1}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

const AT_FIRST = 2;

function Section({ name, title, lead, cards }: { name: string; title: string; lead: string; cards: ReactNode[] }) {
  const [isWhole, showWhole] = useShown(name);
  if (cards.length === 0) return null;
  return (
    <section className="stack" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p className="quiet">{lead}</p>
      </div>
      <div className="tree-cards">{isWhole ? cards : cards.slice(0, AT_FIRST)}</div>
      {!isWhole && cards.length > AT_FIRST && (
        <div className="row">
          <button type="button" onClick={() => showWhole(true)}>
            Show {cards.length - AT_FIRST} more
          </button>
        </div>
      )}
    </section>
  );
}

const MOST_INDENTS = 6;

/** `children` are the tools. */
function Lines({ overview: { lines, color }, children }: Pick<Props, 'overview'> & { children: ReactNode }) {
  const [{ filters }, [isShown]] = [useParams(), useShown('lines')];
  return (
    <Fold name="lines" className="card" summary="Lines, import and export">
      {children}
      <ul className="repertoire-lines">
        {isShown &&
          lines.map(({ line, from, depth, opening, notes, transposes }) => (
            <li key={line.join()} style={{ marginLeft: `${0.75 * Math.min(depth, MOST_INDENTS)}rem` }}>
              <Link href={editPath(line, { ...filters, color })}>
                <b>
                  <Prose>{lineInWords(line, from)}</Prose>
                </b>{' '}
                <span className="quiet">{transposes ? 'Transposes' : opening}</span>
              </Link>
              {notes.length > 0 && <p className="coach-note">{notes.join('\n')}</p>}
            </li>
          ))}
      </ul>
    </Fold>
  );
}

function Repertoire({ overview, person }: Props) {
  const { color, moves, recent, wavering, gaps, forgotten } = overview;
  const [{ filters, player }, [, showLines]] = [useParams(), useShown('lines')];
  const [proposing, importing, editing] = [
    useAction(api.repertoire.propose),
    useImport(color, () => showLines(true)),
    useEdit(color),
  ];
  const whose = { color, person, under: { ...filters, color, last: recent.last } };
  const my = person.isReader ? 'my' : 'their';
  const propose = (only?: Color, line: string[] = []) =>
    proposing.mutate({ query: { ...filters, color: only }, json: { moves: line.join(' ') } });
  const build = (
    <Link className="button" href={editPath([], { ...filters, color })}>
      {moves > 0 ? 'Edit' : 'Build it'} on the board
    </Link>
  );
  const outcome = (
    <>
      <ImportOutcome importing={importing} color={color} />
      <ErrorNote error={proposing.error ?? editing.error} />
    </>
  );
  if (moves === 0)
    return (
      <>
        <div className="card empty">
          <h2>No repertoire as {capitalise(color)} yet</h2>
          <p>
            It holds the moves that {person.you} {person.isReader ? 'mean' : 'means'} to play. Each new game is checked
            against it, and it is drilled against the replies that people really play.
          </p>
          <button type="button" className="primary" disabled={proposing.isPending} onClick={() => propose()}>
            {proposing.isPending ? 'Reading the games…' : `Make it from ${my} games`}
          </button>
          <div className="row">
            <ImportButton importing={importing} />
            {build}
          </div>
          {proposing.isSuccess && <p role="status">{proposing.data.notes.join(' ')}</p>}
        </div>
        {outcome}
      </>
    );
  const asked = { ...proposing.variables?.query, ...proposing.variables?.json };
  const games = `${person.your} last ${count(recent.games, 'game')} as ${capitalise(color)}`;
  return (
    <>
      <Standing overview={overview} person={person} />
      <Lines overview={overview}>
        <div className="stack repertoire-tools">
          <div className="row">
            {build}
            <button type="button" disabled={proposing.isPending} onClick={() => propose(color)}>
              Add from {my} games
            </button>
            <ImportButton importing={importing} />
            <Download file={() => api.repertoire.pgn.$get({ query: { player, color } })}>Export PGN</Download>
            <Confirm
              question={`Delete the repertoire as ${capitalise(color)}?`}
              detail={`Its ${count(moves, 'move')} and their notes go. Export it first to keep a copy.`}
              verb="Delete"
              onConfirm={() => editing.edit('clear', [])}
            >
              Delete
            </Confirm>
          </div>
          {proposing.isSuccess && asked.color && !asked.moves && (
            <p className="notice" role="status">
              {proposing.data.notes.join(' ') || `Added ${count(proposing.data.added, 'move')}.`}
            </p>
          )}
          {outcome}
        </div>
      </Lines>
      {proposing.isSuccess && asked.moves && (
        <p className="notice" role="status">
          Switched to {lineInWords(String(asked.moves).split(' '))}.
          {proposing.data.added > 0 && ` Added ${count(proposing.data.added, 'move')} after it from the games.`}
        </p>
      )}
      <Section
        name="wavering"
        title="Which is the move?"
        lead={`Two moves are both common in ${games}. It is easier to know one well.`}
        cards={wavering.map((lapse) => (
          <WaverCard key={lapse.fen} lapse={lapse} {...whose} onSwitched={(line) => propose(color, line)} />
        ))}
      />
      <Section
        name="gaps"
        title="Gaps"
        lead={`The likeliest replies that it has no answer to, going by ${person.your} games and those of ${person.own} level.`}
        cards={gaps.map((gap) => <GapCard key={gap.fen} gap={gap} {...whose} />)}
      />
      <Section
        name="forgotten"
        title="Moves to remember"
        lead={`Positions in which ${games} went another way than the repertoire.`}
        cards={forgotten.map((lapse) => <LapseCard key={lapse.fen} lapse={lapse} {...whose} />)}
      />
    </>
  );
}

export function RepertoirePage() {
  const { params, filters, change } = useParams();
  const color = params.color === 'black' ? 'black' : 'white';
  const { data, error, isPlaceholderData } = useRead(api.repertoire, { query: { ...filters, color } });
  return (
    <Page filters={{ among: OTHER_FILTERS }}>
      <div className="row views">
        <ColorSwitch label="Repertoire" value={color} onChange={(next) => change({ color: next, shown: undefined })} />
      </div>
      <ErrorNote error={error} />
      {data && !isPlaceholderData ? (
        <Repertoire key={color} overview={data} person={personOf(data)} />
      ) : (
        !error && <Loading />
      )}
    </Page>
  );
}
