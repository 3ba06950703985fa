export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** Lower case, with the spaces, dashes and quotes that editors put in made plain. */
export const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/["'‘-‟″\u200b\xad]/g, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
