import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { STUDY_CHAPTERS } from '../../../src/choices/formats.ts';
import type { LessonId } from '../../../src/practice/lesson.ts';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { saveFile } from '../../shell/save-file.tsx';
import { SessionLink } from '../SessionLink.tsx';

export function PractiseLesson({ id }: { id: LessonId }) {
  const { to } = useParams();
  return (
    <SessionLink className="button primary" href={to('/train/session', { lesson: id })}>
      Practise
    </SessionLink>
  );
}

const NEXT_STEPS = {
  homework: 'Saved. Open the file and print it: the answers start on a page of their own.',
  study: 'Saved. In a Lichess study, add a chapter, choose PGN and give it the file.',
};

/** The files are fetched and not linked to, since the engine may take a while over the answers, or fail. */
export function LessonUses({ id, positions, children }: { id: LessonId; positions: number; children?: ReactNode }) {
  const { player } = useParams();
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: async ({ kind, part }: { kind: keyof typeof NEXT_STEPS; part?: string }) => {
      await saveFile(await api.lessons[kind].$get({ query: { id: String(id), part, player } }));
      return NEXT_STEPS[kind];
    },
  });
  const studies = Array.from({ length: Math.ceil(positions / STUDY_CHAPTERS) }, (_, index) => String(index + 1));
  return (
    <div className="lesson-uses">
      <div className="row">
        {children}
        <button type="button" aria-disabled={isPending} onClick={() => isPending || mutate({ kind: 'homework' })}>
          Homework to print
        </button>
        {studies.map((part) => (
          <button
            key={part}
            type="button"
            aria-disabled={isPending}
            onClick={() => isPending || mutate({ kind: 'study', part })}
          >
            Lichess study{studies.length > 1 && ` ${part} of ${studies.length}`}
          </button>
        ))}
      </div>
      {studies.length > 1 && <p className="quiet">A Lichess study holds {STUDY_CHAPTERS} positions.</p>}
      <p className="quiet" role="status">
        {isPending ? 'Working out the answers…' : data}
      </p>
      <ErrorNote error={error} />
    </div>
  );
}
