import { Link } from 'wouter';
import type { Deck } from '../../src/api/replies.ts';
import type { Person } from '../../src/patterns/person.ts';
import { count } from '../../src/wording.ts';
import { useParams } from '../shell/params.ts';

function inWords({ due, scheduled }: Deck, { your }: Person): string {
  if (due > 0) return `${count(due, 'position')} from ${your} games ${due === 1 ? 'is' : 'are'} due to be tried again.`;
  const fresh = `Find the better move in a few new positions from ${your} games.`;
  return scheduled > 0 ? `The old positions can wait. ${fresh}` : fresh;
}

export function Practice({ deck, person }: { deck: Deck; person: Person }) {
  const { to } = useParams();
  return (
    <section className="card practice">
      <h2>Today's practice</h2>
      <p>{inWords(deck, person)}</p>
      <Link className="button primary" href={to('/train')}>
        Start practice
      </Link>
    </section>
  );
}
