export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isAmong = <T>(values: readonly T[], value: unknown): value is T => values.includes(value as T);

/** `Object.keys` for an object that has no keys but those of its type. */
export const keysOf = <Values extends object>(values: Values) => Object.keys(values) as (keyof Values)[];

export const isEmpty = (values: object): boolean => Object.keys(values).length === 0;

/** The inputs or rulings that have a value and pass the test. */
export const pickDefined = <Values extends object>(
  values: Values | undefined,
  keep: (name: keyof Values) => boolean = () => true,
): Values =>
  Object.fromEntries(
    Object.entries(values ?? {}).filter(([name, value]) => value !== undefined && keep(name as keyof Values)),
  ) as Values;

export const isSameJson = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

export const copyJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Stops at what is frozen already, so freezing a new state costs only its new pieces. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
