import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { HouseChart } from 'smallball/core';
import type { RowReading } from 'smallball/sheet';
import { BASE_NAMES, faultIn, mendingOf, RARER, trialsOf, USUAL, type BatterChoice } from './mending.js';

export const chip = (label: string, isChosen: boolean, choose?: () => void): TemplateResult =>
  html`<button type="button" class="chip" aria-pressed=${isChosen} ?disabled=${!choose} @click=${choose}>
    ${label}
  </button>`;

export const chips = (label: string, buttons: unknown): TemplateResult =>
  html`<div class="chips" role="group" aria-label=${label}><span>${label}</span>${buttons}</div>`;

export interface Mend {
  chart: HouseChart;
  /** The reading, and its place among the chart's. */
  reading: RowReading;
  place: number;
  showsMore: boolean;
  showMore: () => void;
  /** Without words, it leaves the row to the parser again. */
  playAs: (words?: string) => void;
}

/** Words that the key would refuse stay in their field, with the reason. */
function takeWords(event: Event, { chart, playAs }: Mend): void {
  const field = event.target as HTMLInputElement;
  const words = field.value.trim();
  field.setCustomValidity((words && faultIn(trialsOf(chart)(words))) || '');
  if (field.reportValidity()) playAs(words || undefined);
}

/** What the batter and each runner do, as taps. */
export function mendView(mend: Mend): TemplateResult {
  const { chart, reading, place, playAs } = mend;
  const { batter, runners } = mendingOf(chart, place);
  const trial = trialsOf(chart);
  const batterChip = (choice: BatterChoice) =>
    chip(choice[0], choice === batter, faultIn(trial(choice[1])) ? undefined : () => playAs(choice[1]));
  const rarer = RARER.filter((choice) => mend.showsMore || choice === batter);
  return html`<div class="mend">
    ${chips('The batter', [[...USUAL, ...rarer].map(batterChip), mend.showsMore ? '' : html`<button type="button" class="chip" @click=${mend.showMore}>More…</button>`])}
    ${runners.map(({ base, taps }) =>
      chips(
        `Runner on ${BASE_NAMES[base]}`,
        taps.map(({ label, isChosen, words }) =>
          chip(label, isChosen, words === undefined ? undefined : () => playAs(words)),
        ),
      ),
    )}
    <label ?hidden=${!mend.showsMore}>
      Or in words
      <input
        placeholder="single, runners advance 2"
        autocapitalize="none"
        .value=${live(reading.playsAs ?? '')}
        @input=${(event: Event) => {
          // The form would take it for a change to the chart.
          event.stopPropagation();
          (event.target as HTMLInputElement).setCustomValidity('');
        }}
        @change=${(event: Event) => takeWords(event, mend)}
      />
    </label>
    <p>
      <button type="button" class="link" @click=${() => playAs('text')}>It is only text</button>
      <button type="button" class="link" ?hidden=${!reading.playsAs} @click=${() => playAs()}>
        Undo my choice
      </button>
    </p>
  </div>`;
}
