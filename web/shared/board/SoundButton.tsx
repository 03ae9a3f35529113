import { useState } from 'react';
import { Icon } from '../widgets/Icon.tsx';
import { isSoundOn, setSound } from './sound.ts';

export function SoundButton() {
  const [isOn, setOn] = useState(isSoundOn);
  const toggle = () => {
    setSound(!isOn);
    setOn(!isOn);
  };
  return (
    <button type="button" aria-label="Move sound" title="Move sound" aria-pressed={isOn} onClick={toggle}>
      <Icon name={isOn ? 'sound' : 'muted'} />
    </button>
  );
}
