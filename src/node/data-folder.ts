import envPaths from 'env-paths';

export const dataFolder = (chosen: string | undefined, env = process.env): string =>
  chosen || env.PAWNPRINT_DATA || envPaths('pawnprint', { suffix: '' }).data;
