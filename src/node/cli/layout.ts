import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { paint } from './terminal.ts';

const [NARROWEST, WIDEST] = [30, 110];

export function wrap(text: string, indent = '', firstIndent = indent): string {
  const width = Math.max(NARROWEST, Math.min(process.stdout.columns || WIDEST, WIDEST) - indent.length - 1);
  return firstIndent + wrapAnsi(text, width).replaceAll('\n', `\n${indent}`);
}

/** The first `textColumns` are aligned left, and the rest right. */
export function table(head: string[], rows: (string | number)[][], textColumns = 1): string {
  const grid = [head, ...rows].map((row) => row.map(String).map((text) => ({ text, width: stringWidth(text) })));
  const widths = head.map((_, column) => grid.reduce((widest, row) => Math.max(widest, row[column]?.width ?? 0), 0));
  const [top = '', ...lines] = grid.map((row) =>
    row
      .map(({ text, width }, column) => {
        const padding = ' '.repeat((widths[column] ?? width) - width);
        return column < textColumns ? text + padding : padding + text;
      })
      .join('  ')
      .trimEnd(),
  );
  return [paint.dim(top), ...lines].join('\n');
}

const BARS = '▁▂▃▄▅▆▇█';

/** For values from 0 to 1. */
export const sparkline = (values: readonly number[]): string =>
  values.map((value) => BARS[Math.max(0, Math.min(BARS.length - 1, Math.floor(value * BARS.length)))]).join('');

export const heading = (text: string): string => paint.bold(paint.underline(text));

export const bullet = (text: string): string => wrap(text, '  ', '- ');
