import { Fragment } from 'react';
import type { Openings } from '../../src/api/replies.ts';
import type { Color } from '../../src/chess/game.ts';
import { personOf } from '../../src/explain/person.ts';
import { partOfList } from '../../src/openings/list-ids.ts';
import { lineInWords, theoryInWords } from '../../src/openings/words.ts';
import { capitalise, count, figure } from '../../src/wording.ts';
import { Reason, useChecking } from '../shared/coaching/Checked.tsx';
import { ComputerGames, useComputerGames } from '../shared/coaching/ComputerGames.tsx';
import { Icon } from '../shared/widgets/Icon.tsx';
import { LabelTag } from '../shared/widgets/LabelTag.tsx';
import { type Params, useParams } from '../shell/params.ts';
import { GamesLink } from './links.tsx';
import { hasOtherFilters, OTHERS_OFF } from './other-filters.ts';
import { OUTCOME_PARTS } from './ResultBar.tsx';

interface Props {
  step: Openings;
  color: Color;
  under: Params;
}

/** Always of one height, so that the table under it keeps its place. */
export function PositionHeading({ step, color, under }: Props) {
  const { opening, line, games, list } = step;
  const { Your } = personOf(step);
  const name = opening?.name ?? (line.length === 0 ? 'The starting position' : 'No named opening');
  return (
    <header className="tree-heading" aria-live="polite">
      <h2 title={name}>
        {opening && <span className="quiet">{opening.eco}</span>} {name}
      </h2>
      <p className="tree-turn">
        <span className={`side ${step.turn}`} />
        {step.turn === color ? `${Your} move` : "The opponents' move"}
      </p>
      <p className="tree-total">
        <GamesLink games={games} list={list} under={under}>
          {count(games, 'game')}
        </GamesLink>
        {games > 0 &&
          OUTCOME_PARTS.map(({ part, field, verb }, index) => (
            <Fragment key={part}>
              {index === 0 ? ': ' : ', '}
              <GamesLink games={step[field]} list={partOfList(list, part)} under={under}>
                {figure(step[field])} {verb}
              </GamesLink>
            </Fragment>
          ))}
      </p>
    </header>
  );
}

/** Why the player's own games show nothing, where it is not just that none got here. */
export function NoGamesAsColor({ step, color }: Pick<Props, 'step' | 'color'>) {
  const { params, filters, change } = useParams();
  const computerGames = useComputerGames({ ...filters, color }) ?? 0;
  const { You, have } = personOf(step);
  const isFiltered = hasOtherFilters(params);
  if (computerGames > 0) return <ComputerGames leftOut={computerGames} isAll />;
  return (
    <p className="row spread">
      {You} {have} no games as {capitalise(color)}
      {isFiltered && ' under these filters'}.
      {isFiltered && (
        <button type="button" onClick={() => change(OTHERS_OFF)}>
          Clear the filters
        </button>
      )}
    </p>
  );
}

function WhyWrong({ step: { line, lastMove } }: Pick<Props, 'step'>) {
  const example = lastMove?.example;
  const {
    ref,
    state,
    advice: [advice],
  } = useChecking(example ? [example] : [], example?.reader);
  if (!lastMove?.label || !lastMove.why) return null;
  const lead = (
    <>
      <b className="unbroken">{lineInWords(line, line.length - 1)}</b> <LabelTag label={lastMove.label} />.{' '}
    </>
  );
  return (
    <p ref={ref} className="tree-why">
      <Reason state={state} lead={lead}>
        {advice?.why ?? lastMove.why}
      </Reason>
    </p>
  );
}

export function PositionNotes({ step, under }: Pick<Props, 'step' | 'under'>) {
  const { ended } = step;
  const theory = theoryInWords(step);
  return (
    <div className="tree-notes">
      {ended > 0 && (
        <p>
          <GamesLink games={ended} list={partOfList(step.list, 'ended')} under={under}>
            {count(ended, 'game')}
          </GamesLink>{' '}
          ended here.
        </p>
      )}
      <WhyWrong key={step.line.join()} step={step} />
      {theory && (
        <p className="quiet">
          <span className="tree-book">
            <Icon name="book" />
          </span>{' '}
          {theory}
        </p>
      )}
    </div>
  );
}
