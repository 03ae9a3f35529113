import { Link } from 'wouter';
import type { Aim } from '../../src/coaching/aims.ts';
import { advisedLeak, LEAST_TOLD, type Leak, lostInWords } from '../../src/coaching/leak-words.ts';
import { type Person, personOf } from '../../src/explain/person.ts';
import { lineInWords } from '../../src/openings/words.ts';
import { count } from '../../src/wording.ts';
import { Board } from '../shared/board/Board.tsx';
import { arrow } from '../shared/board/shapes.ts';
import { Reason, useChecking } from '../shared/coaching/Checked.tsx';
import { GoalButton, useGoals } from '../shared/coaching/GoalButton.tsx';
import { ListLink, PracticeLink } from '../shared/coaching/ListLink.tsx';
import { OnceCounted } from '../shared/coaching/WithCoaching.tsx';
import { Fold } from '../shared/widgets/Fold.tsx';
import { Page } from '../shared/widgets/Page.tsx';
import { Prose } from '../shared/widgets/Prose.tsx';
import { Empty } from '../shared/widgets/states.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { editPath, treePath } from './links.tsx';

const AT_FIRST = { least: 2, most: 6 };

function LeakCard({ leak: given, person, goals }: { leak: Leak; person: Person; goals: readonly Aim[] | undefined }) {
  const { filters } = useParams();
  const { ref, state, advice } = useChecking(given.isCurrent ? [given] : [], person.isReader ? given.color : null);
  const leak = advice[0] ? advisedLeak(given, advice[0]) : given;
  const { id, kind, color, fen, line, move, best, list, games, errors, isCurrent, isChecked } = leak;
  const way = [...line, move.san];
  const [isHabit, isInTree] = [kind === 'habit', !leak.isSetUp];
  const shapes = isHabit
    ? [...arrow('played', move.uci), ...arrow('better', isChecked ? best?.uci : null)]
    : arrow('usual', move.uci);
  const board = <Board small fen={fen} orientation={color} shapes={shapes} />;
  const inTree = treePath(isHabit ? line : way, { ...filters, color });
  return (
    <article ref={ref} className="card tree-card leak">
      {isInTree ? (
        <Link href={inTree} className="thumbnail" tabIndex={-1} aria-hidden="true">
          {board}
        </Link>
      ) : (
        <div>{board}</div>
      )}
      <header>
        <h2>
          <Prose>{leak.title}</Prose>
        </h2>
        {!leak.namesLine && isInTree && (
          <p className="quiet">
            {isHabit ? 'Such as' : 'Mostly'} <Prose>{lineInWords(way)}</Prose>
          </p>
        )}
        <span className={isCurrent ? 'chip' : 'chip good'}>{lostInWords(leak)}</span>
      </header>
      <div className="stack">
        <p>
          <Prose>{leak.summary}</Prose>
        </p>
        {isHabit && isCurrent && (
          <p className="why-wrong">
            <Reason state={state}>{leak.isChecked ? leak.why : ''}</Reason>
          </p>
        )}
        <div className="row deeds">
          {isInTree && isCurrent && (
            <Link className="button" href={inTree}>
              Explore
            </Link>
          )}
          <ListLink className="button" list={list} under={filters}>
            {count(games, 'game')}
          </ListLink>
          {isCurrent && errors > 0 && (
            <PracticeLink list={list} under={filters}>
              Practise
            </PracticeLink>
          )}
          {isHabit && isCurrent && <GoalButton id={id} goals={goals} under={filters} />}
          {isHabit && isCurrent && isInTree && (
            <Link className="button" href={editPath(way, { ...filters, color })}>
              On purpose?
            </Link>
          )}
        </div>
      </div>
    </article>
  );
}

function Leaks({ leaks, person }: { leaks: readonly Leak[]; person: Person }) {
  const { params, change } = useParams();
  const goals = useGoals().data?.goals;
  const large = leaks.filter(({ points, isCurrent }) => isCurrent && points >= LEAST_TOLD).length;
  const shown = params.all ? leaks : leaks.slice(0, Math.max(AT_FIRST.least, Math.min(AT_FIRST.most, large)));
  if (leaks.length === 0)
    return (
      <Empty title="No leak shows">No opening loses more than the others, and no wrong move keeps coming back.</Empty>
    );
  return (
    <>
      <p className="quiet">
        The openings and the repeated wrong moves that lose {person.you} most, the costliest first. A point is one win.
        The figures are estimates, and allow for luck.
      </p>
      <div className="tree-cards">
        {shown.map((leak) => (
          <LeakCard key={leak.id} leak={leak} person={person} goals={goals} />
        ))}
      </div>
      {shown.length < leaks.length && (
        <div className="row">
          <button type="button" onClick={() => change({ all: 'true' })}>
            Show {leaks.length - shown.length} smaller or fixed
          </button>
        </div>
      )}
      <Fold name="method" className="card" summary="How do we know?">
        <p className="quiet">
          The points lost are an estimate from two things: the results of those games, against the other games with that
          colour, and what the moves lose beside those of {person.your} peers. With few games the moves count most, and
          with many the results do. A move of the repertoire, or a named gambit, is never listed as a wrong move.
        </p>
      </Fold>
    </>
  );
}

export function LeaksPage() {
  const read = useRead(api.openings.leaks, { query: useParams().filters });
  return (
    <Page filters>
      <OnceCounted read={read}>{(found) => <Leaks leaks={found.leaks} person={personOf(found)} />}</OnceCounted>
    </Page>
  );
}
