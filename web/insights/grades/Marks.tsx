import { Popover } from '@base-ui/react/popover';
import { GRADE_WORDS } from '../../../src/patterns/grade.ts';
import { type FindingMark, markInWords } from '../../../src/patterns/grades/marks.ts';
import type { Sheet } from '../../../src/patterns/grades/sheet.ts';
import { capitalise, count } from '../../../src/wording.ts';
import { useParams } from '../../shell/params.ts';

const Badge = ({ mark }: { mark: FindingMark }) => (
  <span className={`grade-mark is-${mark.kind}`}>
    <span>{capitalise(mark.kind)} </span>
    {mark.number}
  </span>
);

/** A row's marks. Each brings up its sentence. */
export const Marks = ({ numbers, sheet }: { numbers: readonly number[]; sheet: Sheet }) =>
  sheet.marks
    .filter(({ number }) => numbers.includes(number))
    .map((mark) => (
      <Popover.Root key={mark.number}>
        <Popover.Trigger className="grade-mark-button" aria-label={`${capitalise(mark.kind)} ${mark.number}`}>
          <Badge mark={mark} />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Positioner className="floating">
            <Popover.Popup className="popup grade-popover" aria-label={capitalise(mark.kind)}>
              {markInWords(mark)}
            </Popover.Popup>
          </Popover.Positioner>
        </Popover.Portal>
      </Popover.Root>
    ));

/** This grade's findings, and the way to other grades that have some. */
export function MarkList({ sheet }: { sheet: Sheet }) {
  const { change } = useParams();
  const here = sheet.marks.filter(({ grade }) => grade === sheet.grade);
  const others = [...new Set(sheet.marks.map(({ grade }) => grade))].filter((grade) => grade !== sheet.grade);
  return (
    <>
      {here.map((mark) => (
        <p key={mark.number}>
          <Badge mark={mark} /> {markInWords(mark)}
        </p>
      ))}
      {others.length > 0 && (
        <div className="row">
          <span className="quiet">Under other grades:</span>
          {others.map((grade) => (
            <button key={grade} type="button" onClick={() => change({ grade })}>
              {GRADE_WORDS[grade].name}: {count(sheet.marks.filter((mark) => mark.grade === grade).length, 'finding')}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
