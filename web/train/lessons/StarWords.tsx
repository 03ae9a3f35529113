import { type Star, starAnswerOf } from '../../../src/practice/lesson.ts';

/** All that somebody has written on a star, if anything. */
export function StarWords({ star, lead }: { star: Star; lead: string }) {
  const { question, note } = star;
  const answer = starAnswerOf(star);
  if (!question && !note && !answer) return null;
  return (
    <div className="star-words">
      <p className="quiet">{lead}</p>
      {question && <p>{question}</p>}
      {answer && <p>Answer: {answer}</p>}
      {note && <p>{note}</p>}
    </div>
  );
}
