interface Props {
  values: readonly number[];
  /** It is at least this tall in the values' own unit, so that noise does not look like a trend. */
  leastRange: number;
  label: string;
}

export function Sparkline({ values, leastRange, label }: Props) {
  if (values.length < 2) return null;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const y = (value: number) => 50 - (90 * (value - (low + high) / 2)) / Math.max(leastRange, high - low);
  const points = values.map((value, index) => `${(100 * index) / (values.length - 1)},${y(value)}`).join(' ');
  return (
    <svg className="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
      <polygon points={`0,100 ${points} 100,100`} />
      <polyline points={points} />
    </svg>
  );
}
