import { Link } from 'wouter';
import type { Deck } from '../../src/api/replies.ts';
import { today } from '../../src/day.ts';
import type { Person } from '../../src/patterns/person.ts';
import { USUAL_LENGTH } from '../../src/training/sitting.ts';
import { count } from '../../src/wording.ts';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';

function inWords({ due }: Deck, { your }: Person): string {
  const session = `Up to ${USUAL_LENGTH} positions from ${your} own games, in about ten minutes.`;
  return due > 0 ? `${session} ${count(due, 'position')} ${due === 1 ? 'is' : 'are'} due to be tried again.` : session;
}

export function Practice({ deck, person }: { deck: Deck; person: Person }) {
  const { whose, to } = useParams();
  const session = useRead(api.practice.today, { query: { ...whose, day: today() } }).data?.session;
  const { done = 0, length = USUAL_LENGTH } = session ?? {};
  const [words, action] =
    done === 0
      ? [inWords(deck, person), 'Start practice']
      : done < length
        ? [`${done} of ${count(length, 'position')} done.`, 'Continue']
        : ['Finished for today.', 'See how it went'];
  return (
    <section className="card practice">
      <h2>Today's practice</h2>
      <p>{words}</p>
      <Link className={done < length ? 'button primary' : 'button'} href={to('/train')}>
        {action}
      </Link>
    </section>
  );
}
