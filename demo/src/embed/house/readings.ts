import { html, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Bases, HouseChart } from 'smallball/core';
import type { RowReading } from 'smallball/sheet';
import { chip, chips, mendView } from './mend-view.js';
import { allowedBases, kindOf, readingsWith } from './mending.js';
import { smallDiamonds } from './small-diamond.js';

const KINDS = { 'at-bat': 'at-bats', bunt: 'bunts', steal: 'steals' } as const;
type Kind = keyof typeof KINDS;

const SITUATIONS: [Bases, string][] = [
  ['1--', 'first'],
  ['-2-', 'second'],
  ['1-3', 'corners'],
  ['123', 'loaded'],
  ['---', 'empty'],
];
const MOST_LABELS = 3;

/** Cells that say the same are one line, since a key mends them together. */
interface Line {
  id: string;
  reading: RowReading;
  labels: string[];
}

function linesOf(readings: readonly RowReading[]): Line[] {
  const lines = new Map<string, Line>();
  for (const reading of readings) {
    const { table, written, meaning, label } = reading;
    const same = JSON.stringify([table, written, meaning]);
    const line = lines.get(same) ?? {
      id: JSON.stringify([table, written, label]),
      reading,
      labels: [],
    };
    line.labels.push(label);
    lines.set(same, line);
  }
  return [...lines.values()];
}

/** Whether nothing says what a table is of, though its rows would play differently. */
function needsKind(chart: HouseChart): boolean {
  if (kindOf(chart)) return false;
  const meaningsAs = (kind: Kind) =>
    readingsWith({ ...chart, kind }, '123')
      .map(({ line, after }) => [line, after?.bases])
      .join();
  return meaningsAs('at-bat') !== meaningsAs('steal');
}

/** Every line of some charts, with its chart. A table that several lead to stands once. */
function linesIn(charts: readonly HouseChart[], bases?: Bases): (Line & { chart: HouseChart })[] {
  const lines = charts.flatMap((chart) =>
    linesOf(readingsWith(chart, bases)).map((line) => ({ ...line, chart })),
  );
  return lines.filter(
    ({ reading, chart }) => lines.find((first) => first.reading.table === reading.table)?.chart === chart,
  );
}

/** What the author has yet to settle; empty when there is nothing. */
export function describeOpen(charts: readonly HouseChart[]): string {
  const vague = charts.find(needsKind);
  if (vague)
    return charts.length > 1
      ? `Put Steal, Bunt or At bat in the title of ${vague.name}`
      : 'Say what it is a table of';
  const lines = linesIn(charts);
  const open = lines.filter(({ reading }) => reading.stop).length;
  return open > 0 ? `${open} of ${lines.length} results ${open > 1 ? 'need' : 'needs'} you` : '';
}

const marked = ({ written, stop }: RowReading) =>
  stop
    ? [written.slice(0, stop[0]), html`<mark>${written.slice(...stop)}</mark>`, written.slice(stop[1])]
    : written || '(empty)';

function meaningView({ kind, meaning, line, playsAs, footnote }: RowReading): TemplateResult {
  return html`<p class="meaning">
    ${kind === 'text' && playsAs ? 'Text, as you chose.' : meaning} <b>${line}</b>
    ${footnote && html`<em>Its footnote is only shown: “${footnote}”</em>`}
  </p>`;
}

export interface Edits {
  setKind(kind: Kind): void;
  playAs(chart: HouseChart, reading: RowReading, words?: string): void;
}

/** Shows what each of the author's rows will do, and lets him change it. */
export class Readings {
  #box: HTMLElement;
  #edits: Edits;
  #charts: readonly HouseChart[] = [];
  /** In a book, each table's title says what it is of. */
  #isBook = false;
  #bases?: Bases;
  /** The line that is being mended. */
  #open?: string;
  #showsMore = false;

  constructor(box: HTMLElement, edits: Edits) {
    this.#box = box;
    this.#edits = edits;
  }

  show(charts: readonly HouseChart[], isBook: boolean): void {
    this.#charts = charts;
    this.#isBook = isBook;
    this.#box.hidden = charts.length === 0;
    render(charts[0] && this.#view(charts[0]), this.#box);
  }

  #change(act: () => void): () => void {
    return () => {
      act();
      this.show(this.#charts, this.#isBook);
    };
  }

  #lineView(chart: HouseChart, { id, reading, labels }: Line): TemplateResult {
    const { written, stop } = reading;
    const isOpen = id === this.#open;
    const shown = labels.filter((label) => !written.startsWith(`${label}. `) && label !== written);
    const more = shown.length > MOST_LABELS ? ` and ${shown.length - MOST_LABELS} more` : '';
    const toggle = this.#change(() => {
      this.#open = isOpen ? undefined : id;
      this.#showsMore = false;
    });
    const mend = () =>
      mendView({
        chart,
        reading,
        showsMore: this.#showsMore,
        showMore: this.#change(() => (this.#showsMore = true)),
        playAs: (words) => {
          if (words === 'text') this.#open = undefined;
          this.#edits.playAs(chart, reading, words);
        },
      });
    return html`<li class=${stop ? 'unread' : ''}>
      <p class="written"><b>${shown.slice(0, MOST_LABELS).join(' · ')}${more}</b> ${marked(reading)}</p>
      <button
        type="button"
        class="link"
        aria-expanded=${isOpen}
        aria-label="${isOpen ? 'Close' : 'Change'} ${written}"
        ?hidden=${!written}
        @click=${toggle}
      >
        ${isOpen ? 'Close' : 'Change'}
      </button>
      <div class="read">${smallDiamonds(reading)}${meaningView(reading)}</div>
      ${isOpen ? mend() : ''}
    </li>`;
  }

  #view(chart: HouseChart): TemplateResult {
    const allowed = this.#charts.flatMap(allowedBases);
    const offered = SITUATIONS.filter(([bases]) => allowed.includes(bases));
    const [bases] = offered.find(([each]) => each === this.#bases) ?? offered[0] ?? [];
    const lines = linesIn(this.#charts, bases);
    const kind = kindOf(chart);
    const kinds = (Object.keys(KINDS) as Kind[]).map((each) =>
      chip(KINDS[each], each === kind, () => this.#edits.setKind(each)),
    );
    const situations = offered.map(([each, label]) =>
      chip(
        label,
        each === bases,
        this.#change(() => (this.#bases = each)),
      ),
    );
    const tables = [...new Set(lines.map(({ reading }) => reading.table))];
    const tableView = (name: string) =>
      html`${tables.length > 1 ? html`<h4>${name}</h4>` : ''}
        <ul>
          ${repeat(
            lines.filter(({ reading }) => reading.table === name),
            ({ id }) => id,
            (line) => this.#lineView(line.chart, line),
          )}
        </ul>`;
    return html`<header>
        <h3>How your table plays</h3>
        <p role="status">${describeOpen(this.#charts) || 'Every row is settled'}</p>
      </header>
      <div class=${kind ? '' : 'unread'} ?hidden=${this.#isBook || (!kind && !needsKind(chart))}>
        ${chips('It is a table of', kinds)}
      </div>
      <div ?hidden=${situations.length < 2}>${chips('Shown with', situations)}</div>
      ${tables.map(tableView)}`;
  }
}
