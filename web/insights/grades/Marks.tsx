import { Popover } from '@base-ui/react/popover';
import { type FindingMark, markInWords } from '../../../src/patterns/grades/marks.ts';
import type { Sheet } from '../../../src/patterns/grades/sheet.ts';
import { capitalise } from '../../../src/wording.ts';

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

export const MarkList = ({ sheet }: { sheet: Sheet }) =>
  sheet.marks
    .filter(({ grade }) => grade === sheet.grade)
    .map((mark) => (
      <p key={mark.number}>
        <Badge mark={mark} /> {markInWords(mark)}
      </p>
    ));
