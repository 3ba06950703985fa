import { isRecord, isSameJson, pickDefined } from '../../core/model/values.js';

/** Writes a value as JSON with less in it, and reads that back. What it reads is unchecked, so it may throw. */
export interface Shorthand<Value> {
  write(value: Value): unknown;
  read(short: unknown): Value;
}

const asIs = <Value>(): Shorthand<Value> => ({
  write: (value) => value,
  read: (short) => short as Value,
});

export const listed = <Item>(item: Shorthand<Item>): Shorthand<Item[]> => ({
  write: (items) => items.map(item.write),
  read: (short) => (short as unknown[]).map(item.read),
});

/** An object as the list of its values, in this order. `null` stands for one that is absent. */
export function inOrder<Value extends object>(
  names: readonly (keyof Value)[],
  inner: { [Name in keyof Value]?: Shorthand<NonNullable<Value[Name]>> } = {},
): Shorthand<Value> {
  const at = (name: keyof Value) => (inner[name] ?? asIs()) as Shorthand<unknown>;
  return {
    write(value) {
      const values = names.map((name) => (value[name] == null ? null : at(name).write(value[name])));
      return values.slice(0, values.findLastIndex((each) => each !== null) + 1);
    },
    read(short) {
      const values = short as unknown[];
      const fields = names.flatMap((name, i) =>
        values[i] == null ? [] : [[name, at(name).read(values[i])]],
      );
      return Object.fromEntries(fields);
    },
  };
}

/** What must change in `expected` to give `value`, at any depth, with `null` for what must go. Undefined for nothing. */
export function changesTo(expected: unknown, value: unknown): unknown {
  if (!isRecord(expected) || !isRecord(value))
    return isSameJson(expected, value) ? undefined : (value ?? null);
  const changes = Object.keys({ ...expected, ...value })
    .map((name) => [name, changesTo(expected[name], value[name])])
    .filter(([, change]) => change !== undefined);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

export function withChanges<Value>(expected: Value, changes: unknown): Value {
  if (changes === undefined) return expected;
  if (!isRecord(expected) || !isRecord(changes)) return (changes ?? undefined) as Value;
  const changed = Object.keys(changes).map((name) => [name, withChanges(expected[name], changes[name])]);
  return pickDefined({ ...expected, ...Object.fromEntries(changed) });
}
