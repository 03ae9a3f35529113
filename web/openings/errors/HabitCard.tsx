import type { ReactNode } from 'react';
import type { Person } from '../../../src/explain/person.ts';
import { type Habit, habitInBrief } from '../../../src/openings/habits/shown.ts';
import { repeatCaveat } from '../../../src/patterns/findings/words.ts';
import { Thumbnail } from '../../shared/board/Thumbnail.tsx';
import { ListLink, PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { Prose } from '../../shared/widgets/Prose.tsx';
import type { Params } from '../../shell/params.ts';
import { WhyWrong } from './WhyWrong.tsx';

interface Props {
  habit: Habit;
  person: Person;
  under: Params;
  /** More to do about one that is still played. */
  children?: ReactNode;
}

export function HabitCard({ habit, person, under, children }: Props) {
  const { title, state, isBeaten, list } = habit;
  const caveat = repeatCaveat(habit);
  return (
    <article className="card beside-board">
      <Thumbnail move={habit} />
      <div className="row heading">
        <h2>
          <Prose>{title}</Prose>
        </h2>
        {(isBeaten || state === 'fixed') && <span className="chip good">Fixed</span>}
      </div>
      <div className="stack told">
        <p>{habitInBrief(habit, person)}</p>
        {caveat && <p className="quiet">{caveat}</p>}
        <WhyWrong move={habit} person={person} />
      </div>
      <div className="row deeds">
        <ListLink className="button" list={list} under={under}>
          Games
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
