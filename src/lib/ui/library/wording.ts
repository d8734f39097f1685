export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const megabytes = (bytes: number): string => `${Math.max(0.1, bytes / 2 ** 20).toFixed(1)} MB`;

export const dayOf = (time: number | string): string =>
  new Date(time).toLocaleDateString('en', { dateStyle: 'medium' });

/** As `2027-01-31`, which is how Sweden writes a date. */
export const today = (): string => new Date().toLocaleDateString('sv');
