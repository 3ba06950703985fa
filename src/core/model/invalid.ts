export interface Invalid {
  status: 'invalid';
  /** The field, input or ruling at fault, such as `bases` or `d100`. */
  field: string;
  /** Names the value and what is accepted. */
  message: string;
}

export const invalid = (field: string, message: string): Invalid => ({ status: 'invalid', field, message });
