import * as v from 'valibot';
import { among, COUNT, FLAG } from '../schema.js';

const FLIGHT = v.object({
  fielder: COUNT,
  isBunt: FLAG,
  isHit: FLAG,
  throws: v.array(v.object({ fielder: COUNT, base: among([0, 1, 2, 3, 4]) })),
});

export const LOOKUP = v.object({
  /** The chart's title. */
  chart: v.string(),
  /** Each row that the play passed through, in the chart's words. */
  rows: v.array(v.string()),
  /** The inputs that were thrown, in order, each with the name of its dice. */
  dice: v.record(v.string(), v.string()),
  headline: v.optional(v.string()),
  flight: v.optional(FLIGHT),
});

/** How a play was read from its chart, for a reader who does not have the chart. */
export type Lookup = v.InferOutput<typeof LOOKUP>;
