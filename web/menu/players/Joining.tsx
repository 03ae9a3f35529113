import type { ReactNode } from 'react';
import type { PlayerOverview } from '../../../src/api/replies.ts';
import { count } from '../../../src/wording.ts';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { Question } from '../../shared/widgets/Question.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, isRefusal, isSample, Refusal, useAction } from '../../shell/api.ts';

const CAN_BE_UNDONE = 'This can be undone on the Students page.';

interface Two {
  name: string;
  other: string;
}

export function JoinButton({ name, other, children }: Two & { children: ReactNode }) {
  const join = useAction(api.players.join);
  return (
    <>
      <Confirm
        isHarmless
        question={`Are ${name} and ${other} one person?`}
        detail={`The games, accounts, practice and goals of ${other} will count as those of ${name}. ${CAN_BE_UNDONE}`}
        verb="Join them"
        onConfirm={() => join.mutate({ json: { name, other } })}
      >
        {children}
      </Confirm>
      <ErrorNote error={join.error} />
    </>
  );
}

type Doubts = Pick<PlayerOverview, 'name' | 'mayAlsoBe' | 'mayNotBe'>;

/** What only the user can know of whose games are a player's. */
export function WhoIsWho({ name, mayAlsoBe, mayNotBe }: Doubts) {
  const [apart, split, add] = [useAction(api.players.apart), useAction(api.players.split), useAction(api.players.add)];
  if (isSample) return null;
  return (
    <>
      {mayNotBe && (
        <div className="row notice answers">
          <p>
            These games are from both Lichess and Chess.com. Is <b>{mayNotBe}</b> the same person?
          </p>
          <button type="button" onClick={() => add.mutate({ json: { name } })}>
            Same person
          </button>
          <button type="button" onClick={() => split.mutate({ json: { name: mayNotBe } })}>
            Somebody else
          </button>
        </div>
      )}
      {mayAlsoBe.map(({ name: other, games }) => (
        <div key={other} className="row notice answers">
          <p>
            <b>{other}</b> has {count(games, 'game')} here, not counted for {name}. The same person?
          </p>
          <JoinButton name={name} other={other}>
            Same person
          </JoinButton>
          <button type="button" onClick={() => apart.mutate({ json: { name, other } })}>
            Somebody else
          </button>
        </div>
      ))}
      <ErrorNote error={apart.error ?? split.error ?? add.error} />
    </>
  );
}

interface RefusalProps {
  error: Error | null;
  onJoin(): void;
  /** For an account that is called like a player's on the other site. */
  onKeepApart?(): void;
  onClose(): void;
}

/** A request that would have made two people one is put to the user. Any other refusal is an error. */
export function AskToJoin({ error, onJoin, onKeepApart, onClose }: RefusalProps) {
  if (!(error instanceof Refusal && isRefusal(error, 'wouldJoin', 'handleOnOtherSite')))
    return <ErrorNote error={error} />;
  return (
    <Question question="Are they one person?" detail={`${error.reason} ${CAN_BE_UNDONE}`} onClose={onClose}>
      {error.code === 'handleOnOtherSite' && (
        <button type="submit" onClick={onKeepApart}>
          Two people
        </button>
      )}
      <button type="submit" className="primary" onClick={onJoin}>
        One person
      </button>
    </Question>
  );
}
