// The lines of a pasted team that are no player's: its title, its sections and its columns' headings.
import { keysOf } from '../../core/model/values.js';
import { plain } from '../../core/text/words.js';
import { cellsOf, isBlank, readLooseLine } from './player-line.js';
import { readPosition } from './positions.js';

const HEADINGS = {
  name: /^((player )?name|(player|batter|hitter|pitcher)s?|batting|pitching)$/,
  position: /^pos(\.|ition)?$/,
  run: /^run$/,
  dp: /^dp$/,
  bunt: /^bunt( grade)?$/,
  e: /^(e|error)$/,
  place: /^(#|no\.?|order|slot|)$/,
};
export const BOX_SCORE = /^(ab|ip)$/;
export const SECTIONS = {
  lineup: /^((starting )?lineup|batting( order)?|batters|hitters|starters)$/,
  bench: /^(bench|reserves|sub(stitute)?s)$/,
  pitchers: /^((starting )?pitchers|starting pitcher|pitching|rotation)$/,
  bullpen: /^(bullpen|relievers|relief pitchers)$/,
};
export type Section = keyof typeof SECTIONS;

export const nameIn = <Name extends string>(patterns: Record<Name, RegExp>, text: string) =>
  keysOf(patterns).find((name) =>
    patterns[name].test(plain(text).replace(/^[-=#* ]+(?=\w)|(?<=\w)[-=:* ]+$/g, '')),
  );
export const columnOf = (heading: string) => nameIn(HEADINGS, heading);
export const NO_PLAYER = /^(```|sep=|team$|(team )?totals?\b|(manager|mgr|coach(es)?)\b)/i;
export const isFigure = (cell: string) => /^[\d.]+$/.test(cell);

/** A line's headings, if that is what it holds. */
export function headingsIn(cells: string[]): string[] | undefined {
  const words = cells.length > 1 ? cells : (cells[0] ?? '').split(' ');
  const known = words.filter((word) => word && (columnOf(word) ?? BOX_SCORE.test(plain(word))));
  const hasName = words.some((word) => columnOf(word) === 'name');
  const isOverCells =
    cells.length > 1 && words.every((word) => columnOf(word) ?? readPosition(word) === undefined);
  if (words.length < 2 || words.some(isFigure)) return;
  if (hasName && (known.length > 1 || isOverCells)) return words;
  // A box score may have the team's name over its players.
  if (words.slice(1).some((word) => BOX_SCORE.test(plain(word))))
    return ['Name', ...words.slice(words.findIndex((word) => BOX_SCORE.test(plain(word))))];
}

/** A first line that is only words is a title if it looks like one, or is set apart from the lines below. */
export function isTitle([first = '', ...below]: string[]): boolean {
  const isOnlyWords = (line: string) => {
    const { name, position } = readLooseLine(cellsOf(line));
    return !position && name === cellsOf(line)[0];
  };
  const [next = '', ...others] = below;
  const cells = cellsOf(first).filter(Boolean);
  if (
    cells.length > 1 ||
    NO_PLAYER.test(first) ||
    headingsIn(cells) ||
    nameIn(SECTIONS, first.split(':')[0]!) ||
    !below.some((line) => line.trim())
  )
    return false;
  if (/^#+ |:$|\b(18|19|20)\d\d\b|\b(lineup|roster)\b/i.test(cells[0] ?? '')) return true;
  const players = [next, ...others].filter((line) => line.trim()).slice(0, 8);
  const isApart = cellsOf(next).every(isBlank)
    ? !others[1] === !others[0]
    : (headingsIn(cellsOf(next)) ?? nameIn(SECTIONS, next) === 'lineup');
  return (
    isOnlyWords(first) &&
    (Boolean(isApart) || (players.length > 1 && players.filter(isOnlyWords).length * 4 <= players.length))
  );
}

/** `Bench: Moss, Reed` is a heading and a line for each. */
export function unfold(line: string): string[] {
  const [, heading = '', names = ''] = /^([^:]+):(.*\S.*)$/.exec(line) ?? [];
  if (!nameIn(SECTIONS, heading)) return [line];
  return [heading, ...names.split(/[,;](?! ?\w{1,2} ?(?:[,;]|$)|[^(]*\))/)];
}
