import { COLORS } from 'chessops/types';
import type { Color } from '../../src/chess/game.ts';
import { capitalise } from '../../src/wording.ts';
import { Switch } from '../shared/widgets/Switch.tsx';

interface Props {
  label?: string;
  value: Color;
  nameOf?: (color: Color) => string;
  onChange: (color: Color) => void;
}

export function ColorSwitch({
  label = 'Games played as',
  nameOf = (color) => `As ${capitalise(color)}`,
  ...rest
}: Props) {
  const named = (color: Color) => (
    <>
      <span className={`side ${color}`} />
      {nameOf(color)}
    </>
  );
  return <Switch label={label} options={COLORS.map((color) => [color, named(color)] as const)} {...rest} />;
}
