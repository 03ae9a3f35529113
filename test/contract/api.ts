import { expect } from 'vitest';
import type { serve } from '../support/program.ts';

type Query = Record<string, string | number | boolean>;

/** The routes of one library, asked as a script would: a body is posted without a JSON content type. */
export function apiAt(server: Awaited<ReturnType<typeof serve>>, library: 'own' | 'sample') {
  const send = (path: string, query: Query = {}, init: RequestInit = {}) =>
    server.ask(`api/${library}/${path}?${new URLSearchParams(query as Record<string, string>)}`, init);

  const posting = (body: unknown) => ({
    method: 'POST',
    body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
  });

  async function replyOf(sent: Promise<Response>, status: number) {
    const response = await sent;
    const text = await response.text();
    expect(response.status, `${response.url} ${text.slice(0, 300)}`).toBe(status);
    expect(response.headers.get('content-type')).toMatch(/^application\/json/);
    return JSON.parse(text);
  }

  async function download(path: string, query?: Query, body?: object) {
    const response = await send(path, query, body && posting(body));
    expect([response.status, response.headers.get('content-type')]).toEqual([200, 'application/octet-stream']);
    const [, name] = /^attachment; filename\*=UTF-8''(.+)$/.exec(response.headers.get('content-disposition')) ?? [];
    const bytes = Buffer.from(await response.arrayBuffer());
    return { name, bytes, text: bytes.toString(), notes: response.headers.get('pawnprint-notes') };
  }

  return {
    get: (path: string, query?: Query, { status = 200, headers = {} } = {}) =>
      replyOf(send(path, query, { headers }), status),
    post: (path: string, body: unknown, { status = 200, query = {} } = {}) =>
      replyOf(send(path, query, posting(body)), status),
    download,
  };
}
