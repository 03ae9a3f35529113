import { tally } from '../src/app/players/people.ts';
import type { Finding } from '../src/patterns/findings/findings.ts';
import type { Test } from '../src/patterns/findings/kind.ts';
import { percent } from '../src/wording.ts';

type Alarm = Pick<Finding, 'dimension' | 'ratio'>;

/** How often histories with nothing to find get a finding, and of which kinds. */
export class Alarms {
  readonly #histories: Alarm[][] = [];

  add(found: readonly Test[]): void {
    this.#histories.push(found.map(({ slice, ratio }) => ({ dimension: slice.kind.dimension, ratio })));
  }

  get row(): Record<string, string> {
    const share = (test: (found: Alarm[]) => boolean) =>
      percent(this.#histories.filter(test).length / this.#histories.length);
    const kinds = this.#histories.flat().map(({ dimension }) => dimension);
    return {
      'a weakness': share((found) => found.some(({ ratio }) => ratio > 1)),
      'a weakness or strength': share((found) => found.length > 0),
      kinds: [...tally(kinds)].map(([dimension, times]) => `${dimension} ${times}`).join(', '),
    };
  }
}
