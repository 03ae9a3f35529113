import { type RefObject, useEffect } from 'react';
import { Link } from 'wouter';
import type { Remark } from '../../../src/api/replies.ts';
import { count } from '../../../src/wording.ts';
import { useParams } from '../../shell/params.ts';
import { faultsOf, type UploadOutcome } from './use-upload.ts';

const FAULTS_SHOWN = 5;
const CONTEXT = 28;

/** A game that is still being played has no fault in its text. */
const hasPlace = ({ line, code }: Remark): boolean => line > 0 && code !== 'gameInProgress';

/** A fault without a place of its own is its game's whole first line. */
function spanIn(text: string, { line, mark }: Remark): [number, number] {
  const lines = text.split('\n');
  const start = lines.slice(0, Math.max(0, line - 1)).reduce((sum, each) => sum + each.length + 1, 0);
  const { column, length } = mark ?? { column: 1, length: lines[line - 1]?.length ?? 0 };
  return [start + column - 1, start + column - 1 + length];
}

function select(box: HTMLTextAreaElement | null, [start, end]: [number, number]): void {
  // A box scrolls to its caret only as it takes the focus.
  box?.blur();
  box?.setSelectionRange(start, start);
  box?.focus();
  box?.setSelectionRange(start, end);
}

function Place({ text, span: [start, end] }: { text: string; span: [number, number] }) {
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^.*\n/s, '');
  const after = text.slice(end, end + CONTEXT).replace(/\n.*/s, '');
  return (
    <code>
      {before.length === CONTEXT && '…'}
      {before}
      <mark>{text.slice(start, end)}</mark>
      {after}
      {after.length === CONTEXT && '…'}
    </code>
  );
}

interface Props {
  /** As it was sent. */
  text: string;
  result: UploadOutcome;
  box: RefObject<HTMLTextAreaElement | null>;
}

/** What was wrong with pasted text, and where. The first place is selected in the box. */
export function PasteFaults({ text, result, box }: Props) {
  const { to } = useParams();
  const faults = faultsOf(result);
  const [first] = faults;
  useEffect(() => {
    if (first && hasPlace(first)) select(box.current, spanIn(text, first));
  }, [box, text, first]);
  if (!first) return null;
  const games = result.imported + result.duplicates;
  return (
    <div className="error stack paste-faults" role="alert">
      {faults.slice(0, FAULTS_SHOWN).map((fault) => (
        <p key={`${fault.line} ${fault.mark?.column}`}>
          {hasPlace(fault) && `Line ${fault.line}: `}
          {fault.reason} {hasPlace(fault) && <Place text={text} span={spanIn(text, fault)} />}
        </p>
      ))}
      {faults.length > FAULTS_SHOWN && <p>And {count(faults.length - FAULTS_SHOWN, 'more fault')}.</p>}
      {result.gameId ? (
        <Link href={to(`/games/${result.gameId}`, { added: 'true' })}>Review it up to there</Link>
      ) : (
        games > 0 && <p>{count(games, 'game')} went in. Correct the text and add it again: none is stored twice.</p>
      )}
    </div>
  );
}
