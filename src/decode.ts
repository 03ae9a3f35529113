export function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Without `stream`, some Node versions read Windows-1252 as Latin-1 and lose its quotes and dashes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
