import { invalid, type Invalid } from '../model/invalid.js';
import { quote } from '../text/messages.js';

/** Stops the reading of a chart, however deep. `orInvalid` makes it a value. */
export class Mistake extends Error {
  field: string;

  constructor(message: string, field = 'source') {
    super(message);
    this.field = field;
  }
}

export function orInvalid<Value>(read: () => Value): Value | Invalid {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) return invalid(error.field, error.message);
    throw error;
  }
}

/** A row as it was written. */
export interface Line {
  /** Counted from 1, as its author sees it. */
  number: number;
  cells: string[];
  /** Its table's name, where the number alone would not find it. */
  within?: string;
  /** In a table that is read on its side, the column that this was, and the rows that it crossed. */
  turned?: { heading: string; lines: Line[] };
}

export function mistakeAt({ number, within }: Line, column: string, cell: string, cure: string): Mistake {
  const row = within ? `In ${quote(within)}, row` : 'Row';
  return new Mistake(`${row} ${number}, ${column || 'cell'} ${quote(cell)}: ${cure}.`);
}
