import { plain } from '../../core/words.js';

export const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Editors curl the quotes round an attribute, which then become part of its value. */
export const unquote = (value: unknown): string => `${value}`.replace(/["“”‘’]/g, '');

const squash = (value: unknown) => plain(`${value}`).replace(/(?!^)[ -](?=\D)|^0+(?=\d)/g, '');

/** The accepted value that was meant, whatever its case, spacing or leading zeros. A bare attribute means true. */
export const matchValue = <T>(values: readonly T[], given: unknown): T | undefined =>
  values.find((value) => `${value}` === `${given}`) ??
  values.find((value) => squash(value) === (squash(given) || 'true'));

/** A boolean attribute for which "false" is false. Any other text is kept, to be reported. */
export const FLAG = {
  converter: (text: string | null) => text !== null && (matchValue([true, false], text) ?? text),
};
