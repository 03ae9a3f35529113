import type { Setup } from './protocol.ts';

export type Role = { role: 'library'; setup: Setup } | { role: 'jobs' };

/**
 * A worker that is loaded from a blob is bound by its page's content security policy. One that is loaded from a file is
 * bound only by that file's headers, and a static host sends none.
 */
export function startWorker(script: string, role: Role): Worker {
  const source = `import { start } from ${JSON.stringify(script)}; start(${JSON.stringify(role)});`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), { type: 'module' });
}
