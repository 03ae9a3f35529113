import { Link } from 'wouter';
import type { CostlyPosition } from '../../src/openings/costly.ts';
import { lineInWords, symbolOf } from '../../src/openings/words.ts';
import { count, oneDecimal } from '../../src/wording.ts';
import { Board } from '../shared/board/Board.tsx';
import { arrow } from '../shared/board/shapes.ts';
import { PracticeLink } from '../shared/coaching/ListLink.tsx';
import type { Params } from '../shell/params.ts';
import { GamesLink, heldWhile, treePath } from './links.tsx';

/** After the step is in the history, so that Back returns to the card. */
const showBoard = () => requestAnimationFrame(() => scrollTo(0, 0));

function CostlyCard({ position, under }: { position: CostlyPosition; under: Params }) {
  const { fen, color, line, opening, move, best, games, errors } = position;
  const inTree = { href: treePath(line, under), onClick: showBoard };
  return (
    <article className="card tree-card">
      <Link {...inTree} tabIndex={-1} aria-hidden="true">
        <Board
          small
          fen={fen}
          orientation={color}
          shapes={[...arrow('played', move.uci), ...arrow('better', best?.uci)]}
        />
      </Link>
      <header>
        <h3>
          <Link {...inTree}>
            {lineInWords([...line, move.san])}
            {symbolOf(move.label)}
          </Link>
        </h3>
        <p className="quiet">{opening}</p>
        <p>
          An estimated <b>{oneDecimal(position.points)} points</b>
        </p>
      </header>
      <div className="stack">
        <p>{position.summary}</p>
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

export function Costly({
  costly,
  under,
  isStale,
}: {
  costly: readonly CostlyPosition[];
  under: Params;
  isStale: boolean;
}) {
  const stopped = costly.filter(({ isCurrent }) => !isCurrent);
  const cards = (some: readonly CostlyPosition[]) =>
    some.length > 0 && (
      <div className="tree-cards">
        {some.map((position) => (
          <CostlyCard key={position.fen} position={position} under={under} />
        ))}
      </div>
    );
  return (
    <section className="stack" {...heldWhile(isStale)}>
      <h2>The positions that cost most</h2>
      <p className="quiet">
        {costly.length > 0
          ? 'Points are an estimate of what the wrong moves gave away, where a win is worth one. The wrong move is red, and the better one green.'
          : 'No position of the opening has gone wrong more than once in these games.'}
      </p>
      {cards(costly.filter(({ isCurrent }) => isCurrent))}
      {stopped.length > 0 && <h2>Those that have stopped</h2>}
      {cards(stopped)}
    </section>
  );
}
