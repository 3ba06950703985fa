import type { Invalid } from 'smallball/core';
import { invalid } from '../site/problem.js';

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

/** Reads the address of a script, or of the folder that holds it under `name`. */
export function readScriptAddress(text: string, name: string): URL | Invalid | undefined {
  const address = readAddress('script', text);
  if (!address || 'status' in address || /\.js$/i.test(address.pathname)) return address;
  return /\.[a-z]+$/i.test(address.pathname)
    ? invalid('script', `“${text.trim()}” is not a script: give the address of ${name}, or of its folder.`)
    : new URL(name, folderOf(address));
}

/** The page of a copy of this site that shows just the element, unless its address would be too long. */
export function frameAddress(site: URL, fields: URLSearchParams): string | undefined {
  const { href } = new URL(`frame.html?${fields}`, site);
  return href.length <= MAX_ADDRESS_LENGTH ? href : undefined;
}
