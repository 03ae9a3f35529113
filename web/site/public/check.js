// Says why a browser cannot run Pawnprint. It is not bundled, since an old browser may fail to parse the bundle at all.
(() => {
  /** The least WebAssembly with a vector instruction, which the engine is built on. */
  const VECTORS = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
  ];
  /** As text, or an old browser would not parse this file either. */
  const LOOKBEHIND = '(?<=a)b';

  const NEEDS = [
    {
      test: () =>
        new RegExp(LOOKBEHIND) &&
        [].toSorted() &&
        CSS.supports('(color: color-mix(in srgb, red, blue)) and selector(:has(a))'),
      lack: 'This browser is too old for Pawnprint. Update it, or on an iPhone or iPad update iOS.',
    },
    {
      test: () => isSecureContext,
      lack: 'Pawnprint needs an address that begins with https.',
    },
    {
      test: () => WebAssembly.validate(new Uint8Array(VECTORS)),
      lack: 'This browser cannot run the chess engine, which needs WebAssembly with SIMD. If Lockdown Mode is on, turn it off for this site.',
    },
    {
      test: () => localStorage && navigator.locks,
      lack: 'This browser lets Pawnprint store nothing. Allow cookies and site data for this site, and reload the page.',
    },
  ];

  function isLacking(need) {
    try {
      return !need.test();
    } catch (_error) {
      return true;
    }
  }

  const lacking = NEEDS.find(isLacking);
  if (!lacking) return;
  document.documentElement.dataset.unfit = 'true';
  document.getElementById('starting').textContent = lacking.lack;
})();
