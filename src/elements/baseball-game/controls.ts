import { html, type TemplateResult } from 'lit';
import { CHARTS } from '../../core/charts/all.js';
import { runnersOn } from '../../core/model/bases.js';
import type { ReadingOf } from '../../core/model/chart.js';
import { AT_BATS, INPUTS, RUN_RATINGS, type InputName, type Inputs } from '../../core/model/inputs.js';
import { keysOf } from '../../core/model/values.js';
import { labelValue } from '../../core/text/inputs.js';
import type { Action } from '../../game/actions.js';
import { describeEntry, describeScore } from '../../game/export.js';
import type { StoreState } from '../../game/store-state.js';
import { button, buttonRow } from '../views/button.js';
import { historyButtons } from '../views/history-buttons.js';
import { checkbox, renderQuestion, type Respondent } from '../views/question.js';

const AT_BAT_KEYS: Record<ReadingOf<'atBat'>, string> = {
  single: '1',
  double: '2',
  triple: '3',
  'home-run': '4',
  walk: 'w',
  strikeout: 'k',
  out: 'o',
};

export interface ControlsData {
  state: StoreState;
  dispatch(action: Action): void;
  /** Takes a rating. */
  form: Respondent;
  onAtBat(atBat: Inputs['atBat']): void;
}

function batterAndRatings({ state, dispatch, form }: ControlsData): TemplateResult {
  const { batter, bases, ruleset, inputs } = state.game;
  const known = { ...state.setup.presets.inputs, ...inputs };
  const onBase: InputName[] = runnersOn(bases).map((base) => RUN_RATINGS[base]);
  const applies = (name: InputName) =>
    INPUTS[name].kind === 'rating' && (INPUTS[name].holder !== 'runner' || onBase.includes(name));
  const ratings = ruleset === 'payoff' ? keysOf(INPUTS).filter(applies) : [];
  const nameBatter = ({ target }: { target: HTMLInputElement }) => {
    const name = target.value.trim();
    // The field shows the game's value, which the next render brings if it changes.
    target.value = batter;
    dispatch({ type: 'name-batter', name });
  };
  return html`<details class="controls">
    <summary>Batter${batter && ` (${batter})`} and ratings</summary>
    <div class="row questions">
      <label
        ><span class="label">Batter’s name</span><input class="name" .value=${batter} @change=${nameBatter}
      /></label>
      ${ratings.map((name) => renderQuestion(form, name, INPUTS[name], known[name]))}
    </div>
  </details>`;
}

/** They can be switched off until the first play. */
function optionalCharts({ state: { game }, dispatch }: ControlsData): TemplateResult {
  const optional = CHARTS.filter((chart) => chart.optional && chart.ruleset === game.ruleset);
  const hasBegun = game.log.some(({ type }) => type === 'play');
  return html`<div
    class="row questions small controls"
    role="group"
    aria-label="Optional charts"
    ?hidden=${hasBegun}
  >
    ${optional.map(({ id, title }) =>
      checkbox(
        `Use ${title}`,
        !game.without.includes(id),
        (isOn) => dispatch({ type: 'switch-chart', id, isOn }),
        id,
      ),
    )}
  </div>`;
}

/** The scoreboard, the plain results, the batter and ratings, and the optional charts. */
export function controlsView(data: ControlsData): TemplateResult {
  const { state, dispatch, onAtBat } = data;
  const { game } = state;
  const latest = game.log.at(-1);
  const resultButton = (result: ReadingOf<'atBat'>) =>
    button(labelValue('atBat', result), () => onAtBat(result), {
      disabled: game.over,
      shortcut: AT_BAT_KEYS[result],
    });
  return html`<div part="controls" class="stack">
    <div class="row head">
      <b part="scoreboard" role="status" tabindex="-1">${describeScore(game)}</b>
      ${buttonRow(historyButtons(state, dispatch))}
    </div>
    <div class="row head">
      <slot name="field"></slot>
      <div part="at-bat" class="row controls plain" role="group" aria-label="At bat">
        ${AT_BATS.map(resultButton)}
      </div>
    </div>
    <p class="small" role="status">${latest && describeEntry(latest)}</p>
    ${batterAndRatings(data)}${optionalCharts(data)}
  </div>`;
}
