/** A – Z, 1. a3 e5, as `zstd` writes it: the text as it is, and then a checksum. */
export const ZSTD_GAME = Buffer.from(
  '28b52ffd04582901005b5768697465202241225d0a5b426c61636b20225a225d0a0a312e206133206535202a0a0af24c6542',
  'hex',
);
