import { isSameJson, keysOf } from '../../model/values.js';
import { batterOrder, isFreePass, type Order, type Reading } from './reading.js';

/** A player who is safe, or has stolen, may be told where he goes next. */
const goesOn = (first: Order, next: Order) =>
  !first.out && !next.out && (first.isSafe || first.event || next.isSafe || next.event);

/** Adds what a clause says, unless that contradicts what is there. */
export function combine(
  reading: Reading,
  { orders = [], implied = [], ...facts }: Partial<Reading>,
): Reading | undefined {
  const said: Partial<Reading> = { ...facts };
  const event = orders.find((order) => order.event)?.event;
  if (event) said.event = event;
  const differs = (key: keyof Reading) => reading[key] !== undefined && !isSameJson(reading[key], said[key]);
  if (keysOf(said).some(differs)) return;

  const byPlayer = new Map(reading.orders.map((order) => [order.who, order]));
  for (const order of orders) {
    const first = byPlayer.get(order.who);
    const isRepeat =
      !first || isSameJson(first, order) || (first.out && order.out && !(first.to && order.to));
    if (!isRepeat && !goesOn(first, order)) return;
    // A base beyond the one that he was safe at is counted from there.
    const further = first?.to && order.extra ? { to: first.to + order.extra } : {};
    if (first?.to && order.gain) return;
    byPlayer.set(order.who, { ...first, ...order, ...further });
  }
  return {
    ...reading,
    ...said,
    orders: [...byPlayer.values()],
    implied: [...(reading.implied ?? []), ...implied],
  };
}

/** Whether the batter is both given a base and put out short of it, or the like. */
export function isAbsurd(reading: Reading): boolean {
  const { orders, hitBases = 0, ball, error, runnersOut = 0, batter: named } = reading;
  const batter = batterOrder(reading);
  const reached = batter?.to ?? batter?.gain ?? (batter?.out ? 1 : hitBases);
  if (batter?.event || (error && (named?.out || batter?.out) && hitBases === 0)) return true;
  if (hitBases > 0) return reached < hitBases + (batter?.out ? 1 : 0) || runnersOut > 0 || ball === 'miss';
  if (isFreePass(ball))
    return Boolean(batter?.out) || batter?.gain === 0 || orders.some(({ out, ifForced }) => out && ifForced);
  return ball === 'miss' && !!(batter ?? named);
}
