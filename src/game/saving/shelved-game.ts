/** A game that has been put by. */
export interface ShelvedGame {
  /** Made from the text, so that one game is never there twice. */
  id: string;
  /** The higher, the later it was put there. */
  order: number;
  /** When it was stored there, in milliseconds; 0 if that cannot be read. */
  shelvedAt?: number;
  title: string;
  text: string;
}
