/** Firefox's detector. The build puts the package in this file's place: see `scripts/embed-detector.js`. */
export { detect } from 'chardetng-wasm/dist/chardetng_wasm.js';
