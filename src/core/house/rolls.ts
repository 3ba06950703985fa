import { ALL_DICE, range, type Dice } from '../model/dice.js';
import { listValues } from '../text/messages.js';

/** The numbers in a cell of rolls in standard spelling, such as `2, 5-7`. */
export const expandRolls = (text: string): number[] =>
  [...text.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, low, high = low]) => range(Number(low), Number(high)));

/** Reads a cell of numbers and ranges, given in plain form, into its standard spelling, such as `2, 5-7`. */
export function readRolls(text: string): string | undefined {
  const parts = text
    .replace(/ ?(-+|to|thru|through|\.\.+|…) ?/g, '-')
    .split(/(?:[ ,;&]|or|and)+/)
    .filter(Boolean)
    .map((part) => {
      const [, low, high = low] = /^(\d{1,3})(?:-(\d{1,3}))?$/.exec(part) ?? [];
      // The 0 that ends a range such as 96-00 is the die's highest face.
      const last = +high! || (+low! && 10 ** high!.length);
      return +low! < last ? `${+low!}-${last}` : low && +low === last ? `${last}` : '';
    });
  if (parts.length && parts.length <= 100 && parts.every(Boolean)) return parts.join(', ');
}

export const looksLikeDate = (text: string): boolean =>
  /jan|feb|mar|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|\d[/.]\d|\d{4}/.test(text);

/** The dice that a table's rolls span, among those with the given name. */
export function inferDice(cells: readonly string[], name?: string): Dice | undefined {
  const ends = cells.flatMap((cell) => cell.split(/\D+/)).map(Number);
  const low = ends.reduce((a, b) => Math.min(a, b));
  const high = ends.reduce((a, b) => Math.max(a, b));
  if (!name) return ALL_DICE.find(({ values }) => values[0] === low && values.at(-1) === high);
  const named = ALL_DICE.filter((dice) => dice.name === name);
  return named.find(({ values }) => values[0]! <= low && values.at(-1)! >= high) ?? named[0];
}

/** The first roll that is off the dice, repeated or left out: the index of a cell at fault, and the cure. */
export function checkCoverage(
  cells: readonly string[],
  { name, values }: Dice,
): [number, string] | undefined {
  const owners = new Map<number, number>();
  for (const [index, cell] of cells.entries()) {
    const ends = cell.split(/\D+/).map(Number);
    // A d66 range such as 11-26 passes over numbers that the dice cannot show.
    for (const roll of expandRolls(cell)) {
      if (values.includes(roll)) {
        if (owners.has(roll))
          return [index, `${roll} overlaps "${cells[owners.get(roll)!]}": give each roll one row`];
        owners.set(roll, index);
      } else if (ends.includes(roll))
        return [index, `${name} cannot roll ${roll}: use ${listValues(values)}`];
    }
  }
  const gap = values.find((value) => !owners.has(value));
  if (gap === undefined) return;
  const neighbour = owners.get(values[values.indexOf(gap) - 1]!) ?? 0;
  return [neighbour, `there is a gap, as no row has ${gap}: add a row or widen a range`];
}
