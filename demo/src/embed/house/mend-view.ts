import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { HouseChart } from 'smallball/core';
import type { RowReading } from 'smallball/sheet';
import { byId } from '../../site/dom.js';
import { say } from '../form.js';
import { faultIn, mendingOf, RARER, trialsOf, USUAL, type BatterChoice, type Tap } from './mending.js';

export const chip = (label: string, isChosen: boolean, choose?: () => void): TemplateResult =>
  html`<button type="button" class="chip" aria-pressed=${isChosen} ?disabled=${!choose} @click=${choose}>
    ${label}
  </button>`;

export const chips = (label: string, buttons: unknown): TemplateResult =>
  html`<div class="chips" role="group" aria-label=${label}><span>${label}</span>${buttons}</div>`;

export interface Mend {
  chart: HouseChart;
  reading: RowReading;
  showsMore: boolean;
  showMore: () => void;
  /** Without words, it leaves the row to the parser again. */
  playAs: (words?: string) => void;
}

/** Words that the key would refuse stay in their field, with the reason under it. */
function takeWords({ target }: Event, { chart, playAs }: Mend): void {
  const field = target as HTMLInputElement;
  const words = field.value.trim();
  const fault = words && faultIn(trialsOf(chart)(words));
  say(byId('words-mistake'), fault);
  if (!fault) playAs(words || undefined);
}

/** What the batter and the runners do, as taps. */
export function mendView(mend: Mend): TemplateResult {
  const { chart, reading, showsMore, playAs } = mend;
  const { batter, rows } = mendingOf(chart, reading);
  const trial = trialsOf(chart);
  const batterChip = (choice: BatterChoice) =>
    chip(choice[0], choice === batter, faultIn(trial(choice[1])) ? undefined : () => playAs(choice[1]));
  const tapChip = ({ label, isChosen, words }: Tap) =>
    chip(label, isChosen, words ? () => playAs(words) : undefined);
  const rarer = RARER.filter((choice) => showsMore || choice === batter);
  const more = showsMore
    ? ''
    : html`<button type="button" class="chip" @click=${mend.showMore}>More…</button>`;
  return html`<div class="mend">
    ${chips('The batter', [[...USUAL, ...rarer].map(batterChip), more])}
    ${rows.map(({ label, taps }) => chips(label, taps.map(tapChip)))}
    <label>
      Or in words
      <input
        placeholder="single, runner on third scores"
        autocapitalize="none"
        aria-describedby="words-mistake"
        .value=${live(reading.playsAs ?? '')}
        @input=${(event: Event) => event.stopPropagation()}
        @change=${(event: Event) => takeWords(event, mend)}
      />
    </label>
    <p id="words-mistake" class="problem" role="status"></p>
    <p>
      <button type="button" class="link" @click=${() => playAs('text')}>It is only text</button>
      <button type="button" class="link" ?hidden=${!reading.playsAs} @click=${() => playAs()}>
        Undo my choice
      </button>
    </p>
  </div>`;
}
