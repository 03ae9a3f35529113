const TONES: Record<string, string> = { better: 'chip good', worse: 'chip bad' };

/** The words say it, and the colour only agrees. */
export const Verdict = <Key extends string>({ of, words }: { of: Key; words: Record<Key, string> }) => (
  <span className={TONES[of] ?? 'chip'}>{words[of]}</span>
);
