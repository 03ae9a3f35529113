import { parseArgs } from 'node:util';
import { makeSiteReady, SITE } from './ready.js';

const options = { preview: { type: 'boolean' }, port: { type: 'string', default: '7297' } };
const { preview, port } = parseArgs({ options }).values;

makeSiteReady();
if (preview) {
  const { serveFiles } = await import('./site/serve.js');
  const { url } = await serveFiles(SITE, { port: Number(port), path: '/' }).catch((error) => {
    console.error(`Port ${port} cannot be used: ${error.message}.\nChoose another: npm run preview:site -- --port N`);
    process.exit(1);
  });
  console.log(`The site is at ${url} (Ctrl-C stops it)`);
} else console.log(`The site is in ${SITE}`);
