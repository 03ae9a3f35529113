import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Shelf } from '../../../src/api/replies.ts';
import type { Star } from '../../../src/practice/lesson.ts';
import { count } from '../../../src/wording.ts';
import { Page } from '../../shared/widgets/Page.tsx';
import { Empty, ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, post } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { HowToStar } from './HowToStar.tsx';
import { LineForm } from './LineForm.tsx';
import { StarDialog } from './StarDialog.tsx';
import { StarList } from './StarList.tsx';
import { useShelf } from './use-shelf.ts';

function Lessons({ lessons }: Shelf) {
  const { to } = useParams();
  const [, navigate] = useLocation();
  return (
    <section className="card stack" aria-label="Lessons">
      {lessons.length === 0 ? (
        <p>No lessons yet. Name one, such as "Forks for Tuesday", and then choose its positions.</p>
      ) : (
        <ul className="lesson-links">
          {lessons.map(({ id, name, stars }) => (
            <li key={id}>
              <Link href={to(`/lessons/${id}`)}>
                <b>{name}</b> <span className="quiet">{count(stars.length, 'position')}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      <LineForm
        label="A new lesson's name"
        verb="Create"
        send={(name) => post(api.lessons.add, { json: { name } })}
        onDone={({ id }) => navigate(to(`/lessons/${id}`))}
      />
    </section>
  );
}

function Stars({ stars, lessons }: Shelf) {
  const [editing, setEditing] = useState<Star>();
  return (
    <section className="stack">
      <h2>Starred positions</h2>
      {stars.length === 0 && (
        <Empty title="Nothing is starred yet">
          <HowToStar />
        </Empty>
      )}
      <StarList
        stars={stars}
        lessons={lessons}
        buttonsOf={(star) => (
          <button type="button" onClick={() => setEditing(star)}>
            Edit
          </button>
        )}
      />
      <LineForm
        label="Paste a FEN"
        verb="Star it"
        send={(fen) => post(api.stars.add, { json: { fen } })}
        onDone={({ star }) => setEditing(star)}
      />
      {editing && <StarDialog star={editing} onClosed={() => setEditing(undefined)} />}
    </section>
  );
}

export function LessonsPage() {
  const { data, error } = useShelf();
  return (
    <Page lead="Star positions, write on them, and put them in order to practise, print or share.">
      <ErrorNote error={error} />
      {!data && !error && <Loading />}
      {data && <Lessons {...data} />}
      {data && <Stars {...data} />}
    </Page>
  );
}
