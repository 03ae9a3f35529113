import type { LessonOutline, Star } from '../../../src/practice/lesson.ts';
import { Field } from '../../shared/widgets/Field.tsx';
import { AnswerDoubt } from './AnswerDoubt.tsx';
import { answerSoFar, type Draft, typedAnswerOf } from './draft.ts';

interface Props {
  star: Star;
  lessons: readonly LessonOutline[];
  draft: Draft;
  change: (changes: Draft) => void;
}

/** No field has a `maxLength`, which would cut pasted text short without a word. */
export function StarFields({ star, lessons, draft, change }: Props) {
  const [note, answer] = [draft.note ?? star.note, answerSoFar(star, draft)];
  return (
    <>
      <label className="field">
        <span>Note, shown with the answer</span>
        <textarea rows={3} value={note} onChange={({ target }) => change({ note: target.value })} />
      </label>
      <div className="star-task">
        <Field
          label="Question (optional)"
          placeholder="Find the best move."
          value={draft.question ?? star.question}
          onChange={({ target }) => change({ question: target.value })}
        />
        <Field
          label="Answer move"
          placeholder="Engine's"
          value={draft.answer ?? typedAnswerOf(star)}
          onChange={({ target }) => change({ answer: target.value })}
        />
      </div>
      {answer && <AnswerDoubt fen={star.fen} move={answer} />}
      {lessons.length > 0 && (
        <fieldset className="lesson-ticks">
          <legend className="quiet">In these lessons</legend>
          <div>
            {lessons.map(({ id, name, stars }) => (
              <label key={id}>
                <input
                  type="checkbox"
                  checked={draft.lessons?.[id] ?? stars.includes(star.id)}
                  onChange={({ target }) => change({ lessons: { ...draft.lessons, [id]: target.checked } })}
                />
                {name}
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <Field
        label="Put it in a new lesson"
        placeholder="The lesson's name"
        value={draft.newLesson ?? ''}
        onChange={({ target }) => change({ newLesson: target.value })}
      />
    </>
  );
}
