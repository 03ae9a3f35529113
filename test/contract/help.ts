import { addTo, type Shape } from './shape.ts';

/** The entries under the headings that match, each on one line. */
function entriesOf(help: string, heading: RegExp): string[] {
  const sections = help.split('\n\n').filter((section) => heading.test(section));
  return sections.flatMap((section) =>
    section
      .split(/\n {2}(?=\S)/)
      .slice(1)
      .map((entry) => entry.replace(/\s+/g, ' ')),
  );
}

/** Each as its name, then its aliases. */
export const subcommandsIn = (help: string): string[][] =>
  entriesOf(help, /^Commands:/).map((entry) => entry.split(' ')[0].split('|'));

function addFlag(shape: Shape, entry: string): void {
  const [, short, long, value] = /^(?:(-\w), )?(--[\w-]+)( [<[])?/.exec(entry) ?? [];
  if (!long) return;
  addTo(shape, long, value ? 'takes a value' : 'switch');
  if (short) addTo(shape, short, `short for ${long}`);
  const choices = /\(choices: ((?:"[^"]+"(?:, )?)+)/.exec(entry)?.[1] ?? '';
  for (const [, choice] of choices.matchAll(/"([^"]+)"/g)) addTo(shape, `${long}.${choice}`, 'choice');
  // Any other default is part of a sentence.
  const [, word, number] = /default: (?:"([^"]+)"|(\d+))\)/.exec(entry) ?? [];
  if (word ?? number) addTo(shape, `${long}.default`, word ?? number);
}

/** What a command takes, by its `--help`. Only what is allowed is listed, so that allowing more breaks nothing. */
export function usageIn(help: string): Shape {
  const shape: Shape = new Map();
  const operands = help.split('\n')[0].match(/<[^>]+>|\[(?!options|command)[^\]]+\]/g) ?? [];
  for (const [index, operand] of operands.entries()) {
    addTo(shape, `argument ${index + 1}.given`, 'allowed');
    if (operand.startsWith('[')) addTo(shape, `argument ${index + 1}.omitted`, 'allowed');
    if (operand.includes('...')) addTo(shape, `argument ${index + 1}.repeated`, 'allowed');
  }
  for (const [name, ...aliases] of subcommandsIn(help)) {
    addTo(shape, name, 'command');
    for (const alias of aliases) addTo(shape, alias, `alias of ${name}`);
  }
  for (const entry of entriesOf(help, /^(?!Examples|Commands).*:\n/)) addFlag(shape, entry);
  return shape;
}
