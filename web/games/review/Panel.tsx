import type { ReactNode } from 'react';
import { CheckSign, type CheckState } from '../../shared/coaching/Checked.tsx';
import { Prose } from '../../shared/widgets/Prose.tsx';

interface Props {
  heading: ReactNode;
  /** Short remarks on the heading. A phone shows them after the buttons. */
  tags?: ReactNode;
  /** Says which move the text is about, where the heading names another. */
  lead?: string;
  text: ReactNode;
  /** Of the text, and of what it is about. */
  check?: { of: string; state: CheckState };
  /** A last sentence, which may come later than the text. */
  more?: ReactNode;
  /** The move box, and what belongs to the last try. */
  entry?: ReactNode;
  actions: ReactNode;
  children?: ReactNode;
}

/** More than this needs smaller type to fit a small phone. */
const ROOMY_CHARACTERS = 250;
const MORE_CHARACTERS = 50;

/** The parts of whatever the coach is saying. Only the words are read out as they change. */
export const Panel = ({ heading, tags, lead, text, check, more, entry, actions, children }: Props) => (
  <>
    <div className="coach-heading">{heading}</div>
    <div className="coach-tags" aria-live="off">
      {tags}
    </div>
    <p
      className={
        typeof text === 'string' && text.length + (lead?.length ?? 0) + (more ? MORE_CHARACTERS : 0) > ROOMY_CHARACTERS
          ? 'coach-text long'
          : 'coach-text'
      }
    >
      {lead && <b>{lead} </b>}
      {typeof text === 'string' ? <Prose>{text}</Prose> : text}
      {check?.state !== 'checking' && more}
      {check && <CheckSign key={check.of} state={check.state} />}
    </p>
    {entry && (
      <div className="coach-entry" aria-live="off">
        {entry}
      </div>
    )}
    <div className="coach-actions" aria-live="off">
      {actions}
    </div>
    <div className="coach-more" aria-live="off">
      {children}
    </div>
  </>
);

interface ActionProps {
  act: () => void;
  isMain?: boolean;
  /** It keeps its place and the keyboard's focus, and does nothing yet. */
  isWaiting?: boolean;
  children: ReactNode;
}

export const Action = ({ act, isMain, isWaiting, children }: ActionProps) => (
  <button
    type="button"
    className={isMain ? 'primary' : undefined}
    aria-disabled={isWaiting || undefined}
    onClick={isWaiting ? undefined : act}
  >
    {typeof children === 'string' ? <Prose>{children}</Prose> : children}
  </button>
);
