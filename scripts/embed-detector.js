// chardetng-wasm imports its WebAssembly as a module, which neither Node 20 nor a classic worker can do.
import { readFileSync } from 'node:fs';

/** Makes that import an ordinary module, which starts the binary from text. */
export const embedDetector = {
  name: 'embed-detector',
  enforce: 'pre',
  config: () => ({ ssr: { noExternal: ['chardetng-wasm'] } }),
  load(path) {
    if (!path.endsWith('chardetng_wasm_bg.wasm')) return null;
    const binary = readFileSync(path);
    const names = WebAssembly.Module.exports(new WebAssembly.Module(binary)).map(({ name }) => name);
    return `import { __wbindgen_throw } from './chardetng_wasm_bg.js';
      const text = atob('${binary.toString('base64')}');
      const binary = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
      const imports = { './chardetng_wasm_bg.js': { __wbindgen_throw: (...given) => __wbindgen_throw(...given) } };
      export const { ${names} } = new WebAssembly.Instance(new WebAssembly.Module(binary), imports).exports;`;
  },
};
