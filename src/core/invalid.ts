export interface Invalid {
  status: 'invalid';
  /** The field, input or ruling at fault, such as `bases` or `d100`. */
  field: string;
  /** Names the value and what is accepted. */
  message: string;
}

export const invalid = (field: string, message: string): Invalid => ({ status: 'invalid', field, message });

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

export const isAmong = <T>(values: readonly T[], value: unknown): value is T => values.includes(value as T);

export function quote(value: unknown): string {
  let text;
  try {
    text = typeof value === 'number' ? `${value}` : JSON.stringify(value);
  } catch {
    // A cycle or a bigint is named by its type.
  }
  text ??= typeof value;
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Names a run of numbers by its ends, and anything else in full. */
export const listValues = (values: readonly unknown[]): string =>
  values.length > 3 && Number(values.at(-1)) - Number(values[0]) === values.length - 1
    ? `a whole number from ${values[0]} to ${values.at(-1)}`
    : values.join(', ').replace(/,(?!.*,)/, ' or');

export const notAccepted = (field: string, value: unknown, accepted: string | readonly unknown[]): Invalid =>
  invalid(
    field,
    `${field} cannot be ${quote(value)}: use ${typeof accepted === 'string' ? accepted : listValues(accepted)}.`,
  );
