import { COLORS } from 'chessops/types';
import type { Color } from '../../src/chess/game.ts';

interface Props {
  label: string;
  value: Color;
  nameOf: (color: Color) => string;
  onChange: (color: Color) => void;
}

export const ColorSwitch = ({ label, value, nameOf, onChange }: Props) => (
  <fieldset className="tree-colors" aria-label={label}>
    {COLORS.map((color) => (
      <button key={color} type="button" aria-pressed={color === value} onClick={() => onChange(color)}>
        <span className={`side ${color}`} />
        {nameOf(color)}
      </button>
    ))}
  </fieldset>
);
