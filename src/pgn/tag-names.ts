import { capitalise } from '../wording.ts';
import { standardTagName } from './tags.ts';

const LEGAL_NAME = /^[A-Za-z]\w*$/;

/** `White Team`, `white-team` and `WhiteTeam:` are all `WhiteTeam`. Empty for a name in another alphabet. */
function legalName(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}|['’]/gu, '')
      .match(/[A-Za-z\d]+/g) ?? [];
  return standardTagName(words.map(capitalise).join(''));
}

/** Under names that the standard allows. An oddly named tag never takes the place of another, and is never lost. */
export function legallyNamed(written: Iterable<readonly [name: string, value: string]>): Record<string, string> {
  const tags: Record<string, string> = {};
  const odd: [string, string][] = [];
  for (const [name, value] of written)
    if (LEGAL_NAME.test(name)) tags[standardTagName(name)] = value;
    else odd.push([name, value]);
  for (const [oddName, oddValue] of odd) {
    let name = legalName(oddName);
    const value = name ? oddValue : `${oddName}: ${oddValue}`.trim();
    if (!LEGAL_NAME.test(name)) name = `Tag${name}`;
    while ((tags[name] ?? value) !== value) name = `Other${name}`;
    tags[name] = value;
  }
  return tags;
}
