export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const megabytes = (bytes: number): string => `${Math.max(0.1, bytes / 2 ** 20).toFixed(1)} MB`;

export const dayOf = (time: number | string): string =>
  new Date(time).toLocaleDateString('en', { dateStyle: 'medium' });
