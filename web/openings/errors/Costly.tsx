import { Link } from 'wouter';
import { advisedPosition, type CostlyPosition } from '../../../src/openings/costly.ts';
import { lineInWords, symbolOf } from '../../../src/openings/words.ts';
import { count } from '../../../src/wording.ts';
import { Board } from '../../shared/board/Board.tsx';
import { arrow } from '../../shared/board/shapes.ts';
import { Reason, useChecking } from '../../shared/coaching/Checked.tsx';
import { PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { Prose } from '../../shared/widgets/Prose.tsx';
import { Empty, ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { type Params, useParams } from '../../shell/params.ts';
import { ColorSwitch } from '../ColorSwitch.tsx';
import { GamesLink, treePath } from '../links.tsx';

function CostlyCard({ position: given, under }: { position: CostlyPosition; under: Params }) {
  const {
    ref,
    state,
    advice: [advice],
  } = useChecking([given.example], given.example.reader);
  const position = advice ? advisedPosition(given, advice) : given;
  const { fen, color, line, opening, move, best, games, errors } = position;
  const inTree = { href: treePath(line, under) };
  return (
    <article ref={ref} className="card tree-card">
      <Link {...inTree} className="thumbnail" tabIndex={-1} aria-hidden="true">
        <Board
          small
          fen={fen}
          orientation={color}
          shapes={[...arrow('played', move.uci), ...arrow('better', position.example.isChecked ? best?.uci : null)]}
        />
      </Link>
      <header>
        <h2>
          <Link {...inTree}>
            <Prose>{lineInWords([...line, move.san]) + symbolOf(move.label)}</Prose>
          </Link>
        </h2>
        <p className="quiet">{opening}</p>
        {!position.isCurrent && <span className="chip good">Stopped</span>}
      </header>
      <div className="stack">
        <p>
          <Prose>{position.summary}</Prose>
        </p>
        <p>
          <Reason state={state} lead={<b>{move.san}: </b>}>
            {position.why}
          </Reason>
        </p>
        <p className="row tree-links">
          <PracticeLink list={position.errorList} under={under}>
            Practise
          </PracticeLink>
          <GamesLink games={errors} list={position.errorList} under={under}>
            {count(errors, 'game')} gone wrong
          </GamesLink>
          {games > errors && (
            <GamesLink games={games} list={position.list} under={under}>
              All {count(games, 'game')}
            </GamesLink>
          )}
        </p>
      </div>
    </article>
  );
}

/** The positions that went wrong most, whichever wrong move it was. */
export function Costly() {
  const { params, filters, change } = useParams();
  const color = (filters.color ?? params.side) === 'black' ? 'black' : 'white';
  const under = { ...filters, color };
  const { data, error, isPlaceholderData } = useRead(api.openings, { query: under });
  const costly = isPlaceholderData ? undefined : data?.costly;
  return (
    <>
      {!filters.color && (
        <div className="row views">
          <ColorSwitch value={color} onChange={(side) => change({ side })} />
        </div>
      )}
      <ErrorNote error={error} />
      {!costly && !error && <Loading />}
      {costly?.length === 0 && (
        <Empty title="No position has gone wrong twice">Try the other colour, or add more games.</Empty>
      )}
      <div className="tree-cards">
        {costly?.map((position) => (
          <CostlyCard key={position.fen} position={position} under={under} />
        ))}
      </div>
    </>
  );
}
