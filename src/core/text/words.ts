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

/** Joins words as a sentence does: `A, B or C`. */
export const listWords = (words: readonly string[], conjunction: 'and' | 'or'): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}` : words.join('');
