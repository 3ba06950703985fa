import { CHARTS } from '../charts/all.js';
import { rulingsOf } from '../model/chart.js';
import type { InputName } from '../model/inputs.js';
import type { ChartId, Step } from '../model/play.js';
import type { RulingName } from '../model/rulings.js';

/** A built-in chart as plain data. */
export interface ChartInfo {
  id: ChartId;
  title: string;
  /** When the play may be used; `null` when there is no limit. */
  needs: string | null;
  /** Heads the rows' labels. */
  heading: string;
  columns: { id: string; label: string }[];
  /** `cells` has one entry for each column. */
  rows: { id: string; label: string; text: string; cells: string[] }[];
  notes: Step[];
  inputs: InputName[];
  rulings: RulingName[];
}

/** The catalogue. It is a copy, so changing it changes no rule. */
export const charts: readonly ChartInfo[] = /* @__PURE__ */ CHARTS.map((chart) => ({
  id: chart.id,
  title: chart.title,
  needs: chart.needs ?? null,
  heading: chart.heading,
  columns: chart.columns?.map((column) => ({ ...column })) ?? [],
  rows: chart.rows.map(({ id, label, text, cells }) => ({ id, label, text, cells: [...cells] })),
  notes: chart.notes.map((note) => ({ ...note })),
  inputs: [...chart.inputs],
  rulings: rulingsOf(chart),
}));
