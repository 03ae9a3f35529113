import { useMutation } from '@tanstack/react-query';
import { Link } from 'wouter';
import { STUDY_CHAPTERS } from '../../src/choices/formats.ts';
import type { LessonOutline } from '../../src/training/lesson.ts';
import { api } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { saveFile } from '../shell/save-file.ts';
import { ErrorNote } from '../widgets/states.tsx';

const NEXT_STEPS = {
  homework: 'Saved among your downloads. Open the file and print it: the answers start on a page of their own.',
  study: 'Saved among your downloads. In a Lichess study, add a chapter, choose PGN and give it the file.',
};

/** The files are fetched and not linked to, since the engine may take a while over the answers, or fail. */
export function LessonUses({ lesson: { id, stars } }: { lesson: LessonOutline }) {
  const { to } = useParams();
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: async ({ kind, part }: { kind: keyof typeof NEXT_STEPS; part?: string }) => {
      await saveFile(await api.lessons[kind].$get({ query: { id: String(id), part } }));
      return NEXT_STEPS[kind];
    },
  });
  const studies = Array.from({ length: Math.ceil(stars.length / STUDY_CHAPTERS) }, (_, index) => String(index + 1));
  return (
    <div className="lesson-uses">
      <div className="row">
        <Link className="button primary" href={to('/train', { lesson: id })}>
          Practise
        </Link>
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
