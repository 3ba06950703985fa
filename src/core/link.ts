import { checkPlay } from './check.js';
import { pickDefined } from './inputs.js';
import { invalid, type Invalid } from './invalid.js';
import type { Play } from './play.js';
import { RULINGS } from './rulings.js';
import { Turn } from './turn.js';

export const MAX_LINK_LENGTH = 4096;
/** What stands before an encoded play in a page's address. */
export const LINK_FRAGMENT = '#smallball=';

const pack = (chart: object): string =>
  btoa(
    Array.from(new TextEncoder().encode(JSON.stringify(chart)), (byte) => String.fromCharCode(byte)).join(''),
  )
    .replace(/=/g, '')
    .replace(/\+/g, '-')
    .replace(/\//g, '.');

const unpack = (text: string): unknown =>
  JSON.parse(
    new TextDecoder().decode(
      Uint8Array.from(atob(text.replace(/-/g, '+').replace(/\./g, '/')), (c) => c.charCodeAt(0)),
    ),
  );

/**
 * A play as text that is safe anywhere in a URL, such as `v1~payoff.pop-out~1x3~0~fielder_4~end`.
 * Defaults that the play reads are written out, so that it cannot change with them. An invalid play gives ''.
 */
export function encodePlay(play: Play): string {
  const chart = checkPlay(play);
  if ('status' in chart) return '';
  const { inputs, rulings } = new Turn(chart, play);
  const fields = { ...inputs, ...pickDefined(play.inputs), ...rulings, ...pickDefined(play.rulings) };
  return [
    'v1',
    typeof play.chart === 'string' ? play.chart.replace('/', '.') : `house_${pack(play.chart)}`,
    // Editors turn a run of hyphens into a dash.
    play.bases.replace(/-/g, 'x'),
    play.outs,
    ...Object.entries(fields).map((field) => field.flat().join('_')),
    'end',
  ].join('~');
}

const readValue = (text: string): unknown => (/^(\d|true$|false$)/.test(text) ? JSON.parse(text) : text);

/** Reads what `encodePlay` wrote, alone or inside a link, and ignores parameters that were appended to it. */
export function decodePlay(text: string): { status: 'ok'; play: Play } | Invalid {
  const problem = (what: string) => invalid('play', `This play link ${what}.`);
  if (typeof text !== 'string') return problem('is not text');
  const code = text.split(LINK_FRAGMENT).at(-1)!.split(/[?&#]/)[0]!.trim().replace(/%7e/gi, '~');
  if (code.length > MAX_LINK_LENGTH) return problem('is over 4 kB, so it is not opened');

  const [version, chart = '', bases = '', outs = '', ...fields] = code.split('~');
  if (+(/^v(\d+)$/.exec(version!)?.[1] ?? 0) > 1) return problem('is from a newer version of smallball');
  if (version !== 'v1' || fields.pop() !== 'end')
    return problem('is cut off or damaged: ask for the whole link');
  try {
    const values = Object.fromEntries(
      fields.map((field) => {
        const [name, ...parts] = field.split('_');
        return [name!, parts[1] ? parts.map(readValue) : readValue(parts[0]!)];
      }),
    );
    const play = {
      chart: chart.startsWith('house_') ? unpack(chart.slice(6)) : chart.replace('.', '/'),
      bases: bases.replace(/x/g, '-'),
      outs: readValue(outs),
      inputs: pickDefined(values, (name) => !(name in RULINGS)),
      rulings: pickDefined(values, (name) => name in RULINGS),
    } as Play;
    const checked = checkPlay(play);
    return 'status' in checked
      ? problem(`is damaged: ${checked.message.slice(0, -1)}`)
      : { status: 'ok', play };
  } catch {
    return problem('is damaged');
  }
}
