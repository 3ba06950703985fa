import { html, nothing, svg, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { BASE_NAMES, describeSituation, makeBases, OUTS, runnersOn, type Runner } from '../../core/bases.js';
import { range } from '../../core/dice.js';
import type { Move } from '../../core/play.js';
import { capitalize, count } from '../../core/words.js';
import { moveRunner, reachable } from '../../game/edits.js';
import type { LogEntry } from '../../game/state.js';
import type { Store } from '../../game/store.js';
import { button } from './button.js';

type Point = readonly [x: number, y: number];

const spot = (base: number): Point => [[50, 78, 50, 22][base % 4]!, [80, 52, 24, 52][base % 4]!];

/** The points that a runner passes. One who is out stops short of the base, which another may hold. */
function route({ from, to, out }: Move): Point[] {
  const points = range(Math.min(from, to), Math.max(from, to)).map(spot);
  if (to < from) points.reverse();
  if (out && (to || !from)) {
    const [x, y] = points.at(-1)!;
    const [backX, backY] = to > from ? spot(to - 1) : from ? spot(to + 1) : [x + 40, y];
    points.splice(to > from ? -1 : 1, 1, [x + (backX - x) * 0.4, y + (backY - y) * 0.4]);
  }
  return points;
}

/** The field, with its runners, its controls and its text twin. */
export class Diamond implements ReactiveController {
  #host: ReactiveElement;
  /** The runner whose moves are on offer, in the state that he was tapped in. */
  #chosen?: [Runner, unknown];
  #routes: Point[][] = [];
  #shown?: LogEntry | null;
  #animated?: LogEntry | null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const fresh = this.#shown && this.#shown !== this.#animated;
    this.#animated = this.#shown;
    if (!fresh || matchMedia('(prefers-reduced-motion)').matches) return;
    this.#host.renderRoot.querySelectorAll('g g').forEach((token, i) => {
      const transform = this.#routes[i]!.map(([x, y]) => `translate(${x}px,${y}px)`);
      if (transform[1]) token.animate({ transform }, 250 * transform.length);
    });
  }

  render(store: Store, frozen: boolean): TemplateResult {
    const { state, carries } = store;
    const { last } = state;
    const result = last?.result;
    const runners = runnersOn(state.bases);
    const after = result && !carries ? result : state;
    const moves = [
      ...(result?.moves ?? []).filter(
        ({ to, out }) => out || (to > 3 ? result!.runs : to && result!.outs < 3),
      ),
      // Those that no move accounts for were put there by hand.
      ...runnersOn(after.bases)
        .filter((base) => !result?.moves.some(({ to, out }) => to === base && !out))
        .map((base) => ({ from: base, to: base, out: false })),
    ];
    const chosen = this.#chosen?.[1] === state && this.#chosen[0];
    const closed = frozen || state.over;
    this.#shown = last;
    this.#routes = moves.map(route);

    const toggle = (base: Runner) =>
      store.situate({
        bases: makeBases(
          runners.includes(base) ? runners.filter((other) => other !== base) : [...runners, base],
        ),
      });
    const tap = (base: Runner) => {
      if (!carries || !runners.includes(base)) return toggle(base);
      this.#chosen = base === chosen ? undefined : [base, state];
      this.#host.requestUpdate();
    };

    return html`<div part="field" class="field stack">
      <div class="park">
        <svg viewBox="0 0 100 92" aria-hidden="true">
          <path class="grass" d="M50 89 1 40a50 50 0 0 1 98 0z" />
          <path class="dirt" d="M50 89 11 50a39.5 39.5 0 0 1 78 0z" />
          <path class="grass" d="m50 73 21-21-21-21-21 21z" />
          <path class="chalk" d="M6 36l44 44 44-44" />
          <circle class="dirt" cx="50" cy="52" r="4" />
          <path
            class="bag"
            d="M46 76h8v4l-4 4-4-4zM78 46l6 6-6 6-6-6zM50 18l6 6-6 6-6-6zM22 46l6 6-6 6-6-6z"
          />
          ${this.#routes.map((points) => svg`<path class="trail" d="M${points}" />`)}
          <g>
            ${moves.map(
              ({ to, out }, i) =>
                svg`<g class=${out ? 'out' : 'runner'} transform="translate(${this.#routes[i]!.at(-1)})"><circle r="6" />
                  <text y="2.5">${out ? '✕' : to > 3 ? `+${result!.runs}` : ''}</text></g>`,
            )}
          </g>
        </svg>
        ${
          closed
            ? nothing
            : ([1, 2, 3] as const).map(
                (base) =>
                  html`<button
                    class="controls base ${BASE_NAMES[base]}"
                    aria-label="${capitalize(BASE_NAMES[base])} base"
                    aria-pressed=${runners.includes(base)}
                    @click=${() => tap(base)}
                  ></button>`,
              )
        }
      </div>
      <div
        class="row small controls"
        role="group"
        aria-label=${chosen ? `Runner on ${BASE_NAMES[chosen]}` : 'Outs'}
        ?hidden=${closed}
      >
        ${
          closed
            ? nothing
            : chosen
              ? [
                  reachable(state, chosen).map((to) =>
                    button(to > 3 ? 'Scores' : `To ${BASE_NAMES[to]}`, () =>
                      store.append(moveRunner(state, chosen, to)),
                    ),
                  ),
                  button('Out', () => store.append(moveRunner(state, chosen))),
                  button('Remove', () => toggle(chosen)),
                ]
              : OUTS.map((outs) =>
                  button(`${outs} out`, () => store.situate({ outs }), { pressed: outs === state.outs }),
                )
        }
      </div>
      <p part="situation" class="small" aria-live="polite" tabindex="-1">
        ${(after === result ? 'After the play: ' : '') + capitalize(describeSituation(after)) + (result?.runs ? `; ${count(result.runs, 'run')} in` : '')}
      </p>
    </div>`;
  }
}
