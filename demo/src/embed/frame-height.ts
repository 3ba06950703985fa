import type { Invalid } from 'smallball/core';
import { invalid } from './problem.js';
import type { Settings } from './settings.js';

/** The height in pixels that a frame needs at one width. */
export interface Fit {
  width: number;
  height: number;
}

/** A post, a phone and a sidebar. A frame cannot grow, so it leaves room for what a play usually adds. */
const COLUMNS = [
  { width: 640, forChart: 280, forDice: 60 },
  { width: 360, forChart: 450, forDice: 60 },
  { width: 280, forChart: 580, forDice: 100 },
];

/** Lays the drawn preview out as frame.html would at each width, widest first. */
export function measureFits(preview: HTMLElement, { sheets, dice }: Settings): Fit[] {
  // The preview's parent keeps its height meanwhile, or the page would lose its place.
  const parent = preview.parentElement!;
  parent.style.minHeight = `${parent.offsetHeight}px`;
  const fits = COLUMNS.map(({ width, forChart, forDice }) => {
    preview.style.cssText = `width: ${width}px; min-height: 0; padding: 0.25rem; border: 0`;
    return { width, height: preview.offsetHeight + (sheets.length ? forChart : dice ? forDice : 0) };
  });
  preview.style.cssText = parent.style.minHeight = '';
  return fits;
}

/** A CSS length that runs straight from each fit to the next as its container narrows. */
export function heightThrough(fits: Fit[]): string {
  const steps = fits.slice(1).flatMap(({ width, height }, index) => {
    const wider = fits[index]!;
    const rise = height - wider.height;
    const slope = (rise / (wider.width - width)).toFixed(2);
    return rise > 0 ? `clamp(0px, (${wider.width}px - 100cqw) * ${slope}, ${rise}px)` : [];
  });
  return `calc(${[`${fits[0]!.height}px`, ...steps].join(' + ')})`;
}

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
