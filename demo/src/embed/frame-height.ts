import type { Invalid } from 'smallball/core';
import { invalid } from '../site/problem.js';

/** The height in pixels that a frame needs at one width. */
export interface Fit {
  width: number;
  height: number;
}

/** Neighbouring widths share a height if that leaves no more than this blank. */
const MOST_SHARED = 24;
/** The narrowest column of a post on a phone. */
const PHONE = 340;

/** The heights from each width on. Between two measured widths, the taller of the two holds. */
function stairsOf(fits: Fit[]): Fit[] {
  const stairs: (Fit & { least: number })[] = [];
  for (const [index, fit] of fits.entries()) {
    const height = Math.max(fit.height, fits[index + 1]?.height ?? 0);
    const last = stairs.at(-1);
    const shared = last && { height: Math.max(last.height, height), least: Math.min(last.least, height) };
    if (shared && shared.height - shared.least <= MOST_SHARED) Object.assign(last, shared);
    else stairs.push({ width: fit.width, height, least: height });
  }
  return stairs;
}

/** A CSS length that follows its container's width. Each `clamp` is nothing below a width, and its step from there on. */
export function heightThrough(fits: Fit[]): string {
  const terms = stairsOf(fits).map(({ width, height }, index, stairs) => {
    const before = stairs[index - 1];
    if (!before) return `${height}px`;
    const step = height - before.height;
    return `${step < 0 ? '-' : '+'} clamp(0px, (100cqw - ${width}px) * 999, ${Math.abs(step)}px)`;
  });
  return `calc(${terms.join(' ')})`;
}

/** One height that cuts nothing off in a post of any width. */
export const heightForPosts = (fits: Fit[]): number =>
  Math.max(...fits.filter(({ width }) => width >= PHONE).map(({ height }) => height));

const LEAST_HEIGHT = 100;
const MOST_HEIGHT = 5000;

/** Reads a height as it is typed, such as `700` or `1,200 px`. */
export function readHeight(text: string): number | Invalid | undefined {
  const typed = text.trim();
  if (!typed) return;
  const height = Number(typed.replace(/,(?=\d{3})|px$/gi, ''));
  if (height >= LEAST_HEIGHT && height <= MOST_HEIGHT) return Math.round(height);
  const accepted = `${LEAST_HEIGHT} to ${MOST_HEIGHT} pixels, or leave it empty`;
  return invalid('height', `The height cannot be “${typed}”: use ${accepted}.`);
}
