import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Files and nothing else: no rewriting, and no headers that matter to the site. */
export async function serveFiles(folder, { port, path }) {
  const files = sirv(folder, { dev: true, etag: true, extensions: ['html'] });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end(`Not found. See ${path}`);
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}${path}` };
}
