import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { BASE_NAMES, describeSituation, makeBases, OUTS, runnersOn, type Runner } from '../../core/bases.js';
import { capitalize, count } from '../../core/words.js';
import { runsScored } from '../../game/advance.js';
import { moveRunner, reachable } from '../../game/edits.js';
import type { GameState, LogEntry } from '../../game/state.js';
import type { Store } from '../../game/store.js';
import { button } from './button.js';
import { animateField, drawField, movesToDraw } from './field.js';

function toggle(store: Store, base: Runner): void {
  const runners = runnersOn(store.state.bases);
  store.situate({
    bases: makeBases(runners.includes(base) ? runners.filter((other) => other !== base) : [...runners, base]),
  });
}

const outsButtons = (store: Store) =>
  OUTS.map((outs) =>
    button(`${outs} out`, () => store.situate({ outs }), { pressed: outs === store.state.outs }),
  );

function runnerButtons(store: Store, runner: Runner): unknown[] {
  const { state } = store;
  return [
    reachable(state, runner).map((to) =>
      button(to > 3 ? 'Scores' : `To ${BASE_NAMES[to]}`, () => store.append(moveRunner(state, runner, to))),
    ),
    button('Out', () => store.append(moveRunner(state, runner))),
    button('Remove', () => toggle(store, runner)),
  ];
}

/** The field, with its controls and its text twin. */
export class Diamond {
  #host: ReactiveElement;
  /** The runner whose moves are on offer, and the state that he was tapped in. */
  #chosen?: [Runner, GameState];
  #drawn?: LogEntry | null;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  render(store: Store, frozen: boolean): TemplateResult {
    const { state, carries } = store;
    const result = state.last?.result;
    // Where plays do not carry forward, the situation stays and the drawing shows how the play ended.
    const after = result && !carries ? result : state;
    const moves = movesToDraw(after.bases, result);
    if (result && state.last !== this.#drawn)
      queueMicrotask(() => animateField(this.#host.renderRoot, moves));
    this.#drawn = state.last;

    const chosen = this.#chosen?.[1] === state && this.#chosen[0];
    const occupied = (base: Runner) => state.bases.includes(`${base}`);
    const tap = (base: Runner) => {
      if (!carries || !occupied(base)) return toggle(store, base);
      this.#chosen = base === chosen ? undefined : [base, state];
      this.#host.requestUpdate();
    };
    const baseButton = (base: Runner) =>
      html`<button
        class="controls base ${BASE_NAMES[base]}"
        aria-label="${capitalize(BASE_NAMES[base])} base"
        aria-pressed=${occupied(base)}
        @click=${() => tap(base)}
      ></button>`;
    const open = !frozen && !state.over;
    const prefix = after === result ? 'After the play: ' : '';
    const scored = state.last ? runsScored(state.last) : 0;
    const runs = scored ? `; ${count(scored, 'run')} in` : '';

    return html`<div part="field" class="field stack">
      <div class="park">
        ${drawField(moves, scored)}${open ? ([1, 2, 3] as const).map(baseButton) : nothing}
      </div>
      <div
        class="row small controls"
        role="group"
        aria-label=${chosen ? `Runner on ${BASE_NAMES[chosen]}` : 'Outs'}
        ?hidden=${!open}
      >
        ${!open ? nothing : chosen ? runnerButtons(store, chosen) : outsButtons(store)}
      </div>
      <p part="situation" class="small" aria-live="polite" tabindex="-1">
        ${prefix + capitalize(describeSituation(after)) + runs}
      </p>
    </div>`;
  }
}
