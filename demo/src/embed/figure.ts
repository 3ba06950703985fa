import type { Printout } from 'smallball/sheet';
import type { Attributes } from './html.js';

/** What an element shows that is no chart to roll: a grid of when to bunt, or a game's recap. */
export interface Figure {
  attributes: Attributes;
  /** What a reader gets where no script runs. */
  printout: Printout;
  /** Whether the WordPress plugin has that printout already. */
  isStock?: boolean;
}
