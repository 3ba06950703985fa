export const LONGEST_NOTES = 5000;

/** What a game's keeper says of it. */
export interface GameInfo {
  series?: string;
  /** Its place in the series, from 1. */
  number?: number;
  date?: string;
  title?: string;
  notes?: string;
}

/** Such as `Game 4`, or '' for a game with no title and no number. */
export const titleOf = ({ title, number }: GameInfo = {}): string =>
  title ?? (number ? `Game ${number}` : '');
