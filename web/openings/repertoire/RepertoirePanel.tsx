// The repertoire beside the tree's board, which is where it is edited.

import { type SubmitEvent, useState } from 'react';
import type { Openings } from '../../../src/api/replies.ts';
import type { Color } from '../../../src/chess/game.ts';
import { personOf } from '../../../src/explain/person.ts';
import { moveAfter } from '../../../src/openings/repertoire/words.ts';
import { lineInWords } from '../../../src/openings/words.ts';
import { Dialog } from '../../shared/widgets/Dialog.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { useParams } from '../../shell/params.ts';
import { useBegin } from '../../train/use-session.ts';
import { heldWhile } from '../links.tsx';
import { MyMove, RemoveMove } from './MyMove.tsx';
import { Suggestion, useSuggestion } from './Suggestion.tsx';
import { useEdit } from './use-edit.ts';

interface Props {
  step: Openings;
  color: Color;
  onPlay: (uci: string) => void;
}

function NoteButton({ step: { line, repertoire }, color }: Omit<Props, 'onPlay'>) {
  const [draft, setDraft] = useState<string>();
  const { saveNote, isPending, error } = useEdit(color);
  const close = () => setDraft(undefined);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    saveNote(line, draft ?? '', close);
  };
  return (
    <>
      <button type="button" onClick={() => setDraft(repertoire?.note ?? '')}>
        {repertoire?.note ? 'Edit the note' : 'Add a note'}
      </button>
      {draft !== undefined && (
        <Dialog
          title={line.length > 0 ? `After ${lineInWords(line, line.length - 1)}` : 'At the start'}
          onClose={close}
        >
          <form className="stack" onSubmit={submit}>
            <label className="field">
              Note
              <textarea rows={5} value={draft} onChange={({ target }) => setDraft(target.value)} />
            </label>
            <ErrorNote error={error} />
            <div className="row">
              <button type="submit" className="primary" disabled={isPending}>
                Save
              </button>
              <button type="button" onClick={close}>
                Cancel
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}

function DrillButton({ line, color }: { line: readonly string[]; color: Color }) {
  const [{ whose }, begin] = [useParams(), useBegin()];
  return (
    <button type="button" onClick={() => begin({ ...whose, repertoire: color, moves: line.join(' ') })}>
      Drill these lines
    </button>
  );
}

function Suggested({ step, color, onPlay }: Props) {
  const read = useSuggestion(step.line);
  return <Suggestion line={step.line} color={color} person={personOf(step)} read={read} onAdded={onPlay} />;
}

/** With the player to move. */
function OwnTurn({ step, color, onPlay }: Props) {
  const [wantsSuggestion, setWanted] = useState(false);
  const [{ moves = [], lastMove } = {}, { Your }] = [step.repertoire ?? undefined, personOf(step)];
  if (wantsSuggestion && moves.length === 0) return <Suggested {...{ step, color, onPlay }} />;
  return (
    <>
      <p>
        {moves.length > 0
          ? `${Your} repertoire has ${moves.map(({ san }) => moveAfter(step.line, san)).join(' or ')}.`
          : `${Your} repertoire has no move here. Play one to add it.`}
      </p>
      <div className="row">
        {moves.map(({ san, uci }) => (
          <button type="button" key={uci} onClick={() => onPlay(uci)}>
            Play {san}
          </button>
        ))}
        {moves.length === 0 && (
          <button type="button" onClick={() => setWanted(true)}>
            Suggest a move
          </button>
        )}
        {moves.length > 0 && <DrillButton line={step.line} color={color} />}
        {(lastMove || moves.length > 0) && <NoteButton step={step} color={color} />}
        {lastMove && <RemoveMove step={step} color={color} />}
      </div>
    </>
  );
}

export function RepertoirePanel({ isStale, ...props }: Props & { isStale: boolean }) {
  const { step, color } = props;
  const { lastMove, note, moves = [], movesAhead = 0 } = step.repertoire ?? {};
  const isStart = step.line.length === 0;
  return (
    <section className="card stack repertoire-panel" aria-label="Repertoire" {...heldWhile(isStale)}>
      {step.turn === color ? (
        <OwnTurn key={step.fen} {...props} />
      ) : isStart ? (
        <p>
          {moves.length > 0
            ? `${personOf(step).Your} repertoire answers ${moves.map(({ san }) => moveAfter([], san)).join(', ')}.`
            : "Play White's move and an answer to it, to begin a repertoire."}
        </p>
      ) : (
        <MyMove step={step} color={color}>
          {movesAhead > 0 && <DrillButton line={step.line} color={color} />}
          {lastMove && lastMove !== 'gambit' && <NoteButton step={step} color={color} />}
        </MyMove>
      )}
      {note && <p className="coach-note">{note}</p>}
    </section>
  );
}
