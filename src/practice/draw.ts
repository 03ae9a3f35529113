/** The index that a roll from 0 to 1 falls on, when each has a part as large as its chance. It is -1 if there are none. */
export function draw(chances: readonly number[], roll: number): number {
  let rest = roll * chances.reduce((sum, chance) => sum + chance, 0);
  for (const [index, chance] of chances.entries()) {
    rest -= chance;
    if (rest < 0) return index;
  }
  return chances.indexOf(Math.max(...chances));
}
