import type { HouseChart, Invalid } from 'smallball/core';
import { invalid } from '../site/problem.js';
import { packChart, type Book } from './house/packed.js';

/** Many servers refuse a longer address. */
const MAX_ADDRESS_LENGTH = 8000;

/** Reads an address as it is typed, with or without `https://`. */
export function readAddress(field: string, text: string): URL | Invalid | undefined {
  const typed = text.trim();
  if (!typed) return;
  const startsWithHost = /^[\w-]+\.(?!js$)[\w.-]+(:\d+)?(\/|$)/.test(typed);
  const whole = startsWithHost ? `https://${typed}` : typed;
  try {
    if (/^(https?|file):\/\//i.test(whole)) return new URL(whole);
  } catch {
    // It is reported like any other text that is no address.
  }
  return invalid(field, `“${typed}” is not a web address: give the whole of it, starting with https://.`);
}

/** The folder that an address names, or that holds the page it names. */
export const folderOf = (address: URL): URL =>
  new URL(/(\/|\.html?)$/.test(address.pathname) ? '.' : `${address.pathname}/`, address);

/** The fields that a house chart is parsed from. */
const HOUSE_FIELDS = ['table', 'name', 'game', 'kind', 'dice', 'allowed-bases', 'max-outs', 'replaces'];

/** With its chart already parsed, a frame need not load the parser. */
function withParsedChart(fields: URLSearchParams, house: HouseChart | Book): URLSearchParams {
  const others = [...fields].filter(([name]) => !HOUSE_FIELDS.includes(name));
  return new URLSearchParams([...others, ['source', packChart(house)]]);
}

/** The page of a copy of this site that shows just the element, unless its address would be too long. */
export function frameAddress(
  site: URL,
  fields: URLSearchParams,
  house?: HouseChart | Book,
): string | undefined {
  // A table's text is the shorter, and may fit where the parsed chart does not.
  const forms = house && fields.has('table') ? [withParsedChart(fields, house), fields] : [fields];
  return forms
    .map((form) => new URL(`frame.html?${form}`, site).href)
    .find(({ length }) => length <= MAX_ADDRESS_LENGTH);
}
