import { type ReactNode, useState } from 'react';
import type { PlayerOverview } from '../../../src/api/replies.ts';
import { nameKey } from '../../../src/chess/game.ts';
import { count } from '../../../src/wording.ts';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { Choice } from '../../shared/widgets/Field.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, useAction } from '../../shell/api.ts';
import { useNames } from '../../shell/use-names.ts';
import { JoinButton } from './Joining.tsx';

function JoinAnother({ name }: { name: string }) {
  const others =
    useNames().data?.players.flatMap((each) => (each.onRoster && each.name !== name ? each.name : [])) ?? [];
  const [chosen, setChosen] = useState('');
  const other = others.includes(chosen) ? chosen : '';
  if (others.length === 0) return null;
  return (
    <div className="row fields">
      <Choice
        label="Join another player to this one"
        options={[['', 'Choose a player'], ...others.map((each) => [each, each] as const)]}
        value={other}
        onChange={setChosen}
      />
      {other && (
        <JoinButton name={name} other={other}>
          Join
        </JoinButton>
      )}
    </div>
  );
}

const row = (label: string, about: string, action: ReactNode) => (
  <li key={`${label} ${about}`} className="row spread">
    <span>
      {label} <span className="quiet">{about}</span>
    </span>
    {action}
  </li>
);

/** Whose games count as this player's, and the ways to change that. */
export function PlayerNames({ player }: { player: PlayerOverview }) {
  const { name, ownNames, parts, joined, isNot, onRoster } = player;
  const split = useAction(api.players.split);
  const removal = useAction(api.players.remove);
  const splitButton = (label: string, verb: string) => (
    <button type="button" aria-label={`${verb}: ${label}`} onClick={() => split.mutate({ json: { name: label } })}>
      {verb}
    </button>
  );
  const removeButton = (other: string) => (
    <Confirm
      question={`Stop counting "${other}" as ${name}?`}
      detail="The games stay in the library. An account of that name is no longer synced."
      verb="Remove"
      onConfirm={() => removal.mutate({ json: { name: other } })}
    >
      Remove name
    </Confirm>
  );
  const removable = onRoster ? ownNames.filter((other) => other !== name) : [];
  const ownParts = parts.filter(({ of }) => of === null);
  const partActions = ({ name: label, spelling }: (typeof parts)[number]) => {
    const claim = removable.find((other) => nameKey(other) === nameKey(spelling));
    return (
      <>
        {ownParts.length > 1 && label !== name && splitButton(label, 'Split off')}
        {claim && removeButton(claim)}
      </>
    );
  };
  const withoutGames = removable.filter((other) => !ownParts.some((part) => nameKey(other) === nameKey(part.spelling)));
  const gamesOf = (other: string) => parts.reduce((sum, { of, games }) => sum + (of === other ? games : 0), 0);
  return (
    <div className="stack">
      <ul className="player-names answers">
        {ownParts.map((part) => row(part.name, count(part.games, 'game'), partActions(part)))}
        {joined.map((other) =>
          row(other, `was joined, with ${count(gamesOf(other), 'game')}`, splitButton(other, 'Undo join')),
        )}
        {withoutGames.map((other) => row(other, 'has no games yet', removeButton(other)))}
        {isNot.map((other) =>
          row(
            other,
            'is somebody else',
            <JoinButton name={name} other={other}>
              Join after all
            </JoinButton>,
          ),
        )}
      </ul>
      <JoinAnother name={name} />
      <ErrorNote error={split.error ?? removal.error} />
    </div>
  );
}
