import type { Invalid } from 'smallball/core';
import { notAccepted } from '../site/problem.js';

export const COLOR_NAMES = ['accent', 'grass', 'dirt', 'runner', 'out'] as const;
export type Colors = Partial<Record<(typeof COLOR_NAMES)[number] | 'on-accent', string>>;

const luminanceOf = (color: string): number =>
  [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const channel = parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);

/** WCAG's ratio for two `#rrggbb` colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const both = [one, other].map((color) => luminanceOf(color) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

const textColorOn = (color: string): string =>
  contrast(color, '#000000') > contrast(color, '#ffffff') ? '#000000' : '#ffffff';

/** Only `#rrggbb` is taken, since anyone can write a frame's address and these go into a style. */
export function readColors(fields: URLSearchParams): Colors | Invalid {
  const colors: Colors = {};
  for (const name of COLOR_NAMES) {
    const color = fields.get(name);
    if (!color) continue;
    if (!/^#[\da-f]{6}$/i.test(color)) return notAccepted(name, color, ['a colour such as #1f5f3f']);
    colors[name] = color;
  }
  if (colors.accent) colors['on-accent'] = textColorOn(colors.accent);
  return colors;
}

export const toStyle = (colors: Colors): string =>
  Object.entries(colors)
    .map(([name, color]) => `--smallball-${name}: ${color}`)
    .join('; ');
