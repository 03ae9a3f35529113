import type { ReactNode } from 'react';
import { type Habit, stateInWords } from '../../../src/openings/habits/shown.ts';
import { repeatCaveat } from '../../../src/patterns/findings/words.ts';
import { count } from '../../../src/wording.ts';
import type { Params } from '../../shell/params.ts';
import { Thumbnail } from '../board/Thumbnail.tsx';
import { ListLink, PracticeLink } from './ListLink.tsx';

interface Props {
  habit: Habit;
  under: Params;
  /** More to do about one that is still played. */
  children?: ReactNode;
}

export function HabitCard({ habit, under, children }: Props) {
  const { title, summary, state, isBeaten, list, times } = habit;
  const caveat = repeatCaveat(habit);
  return (
    <article className="card beside-board">
      <Thumbnail move={habit}>{''}</Thumbnail>
      <div className="row heading">
        <h3>{title}</h3>
        <span className={isBeaten || state === 'fixed' ? 'chip good' : 'chip'}>
          {isBeaten ? 'Beaten' : stateInWords(habit)}
        </span>
      </div>
      <div className="stack told">
        <p>{summary}</p>
        {caveat && <p className="quiet">{caveat}</p>}
      </div>
      <div className="row deeds">
        <ListLink className="button" list={list} under={under}>
          See the {count(times, 'game')}
        </ListLink>
        {state === 'current' && (
          <>
            <PracticeLink list={list} under={under}>
              Practise
            </PracticeLink>
            {children}
          </>
        )}
      </div>
    </article>
  );
}
