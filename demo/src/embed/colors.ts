import type { Invalid } from '../../../src/core/model/invalid.js';
import { notAccepted } from '../../../src/core/text/messages.js';

export const COLOR_NAMES = ['accent', 'grass', 'dirt', 'runner', 'out'] as const;
export type Colors = Partial<Record<(typeof COLOR_NAMES)[number] | 'on-accent', string>>;

/** Black or white, whichever has more contrast with a `#rrggbb` colour by WCAG's formula. */
function textColorOn(color: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const channel = parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) ? '#000000' : '#ffffff';
}

/** Only `#rrggbb` is taken, since anyone can write a frame's address and these go into a style. */
export function readColors(fields: URLSearchParams): Colors | Invalid {
  const colors: Colors = {};
  for (const name of COLOR_NAMES) {
    const color = fields.get(name);
    if (!color) continue;
    if (!/^#[\da-f]{6}$/i.test(color)) return notAccepted(name, color, 'a colour such as #1f5f3f');
    colors[name] = color;
  }
  if (colors.accent) colors['on-accent'] = textColorOn(colors.accent);
  return colors;
}

export const toStyle = (colors: Colors): string =>
  Object.entries(colors)
    .map(([name, color]) => `--smallball-${name}: ${color}`)
    .join('; ');
