// The detector alone. The package's entry also loads its Japanese tables, which would slow every start.
declare module 'encoding-japanese/src/encoding-detect.js' {
  const detector: Record<'isUTF8' | 'isUTF16LE' | 'isUTF16BE', (bytes: ArrayLike<number>) => boolean>;
  export default detector;
}
