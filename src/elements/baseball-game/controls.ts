import { html, nothing, type TemplateResult } from 'lit';
import { CHARTS } from '../../core/catalogue.js';
import { AT_BATS, INPUTS, labelValue, type InputName, type Inputs } from '../../core/inputs.js';
import { openDraft } from '../../game/desk.js';
import { describeEntry, describeScore } from '../../game/export.js';
import type { Store } from '../../game/store.js';
import { button, buttonRow } from '../common/button.js';
import { historyButtons } from '../common/history-buttons.js';
import { checkbox, renderQuestion, type Respondent } from '../common/question.js';

const AT_BAT_KEYS = '1234wko';
const RATINGS = (Object.keys(INPUTS) as InputName[]).filter((name) => INPUTS[name].kind === 'rating');

/** The scoreboard, the plain results, the batter and ratings, and before the first play the optional charts. */
export function renderControls(
  store: Store,
  form: Respondent,
  onAtBat: (atBat: Inputs['atBat']) => void,
): TemplateResult {
  const { state } = store;
  const { without, log, ruleset, batter } = state;
  const begun = log.some(({ play }) => play);
  const optional = CHARTS.filter((chart) => chart.optional && chart.id.startsWith(ruleset));
  const ratings = RATINGS.filter((name) => !name.startsWith('runner') || state.bases.includes(name[6]!));
  const nameBatter = ({ target }: { target: HTMLInputElement }) => {
    const text = target.value.trim();
    target.value = batter;
    const { draft } = store;
    store.commit({ batter: text });
    if (draft) openDraft(draft.desk, draft.typed, draft.rolling);
  };

  return html`<div part="controls" class="stack">
    <div class="row head">
      <b part="scoreboard" role="status" tabindex="-1">${describeScore(state)}</b>
      ${buttonRow(historyButtons(store))}
    </div>
    <div class="row head">
      <slot name="field"></slot>
      <div part="at-bat" class="row controls plain" role="group" aria-label="At bat">
        ${AT_BATS.map((result, i) =>
          button(labelValue('atBat', result), () => onAtBat(result), {
            disabled: state.over,
            shortcut: AT_BAT_KEYS[i],
          }),
        )}
      </div>
    </div>
    <p class="small" role="status">${log[0] && describeEntry(log.at(-1)!)}</p>
    <details class="controls">
      <summary>Batter${batter && ` (${batter})`} and ratings</summary>
      <div class="row questions">
        <label
          ><span class="label">Batter’s name</span><input class="name" .value=${batter} @change=${nameBatter}
        /></label>
        ${ruleset === 'payoff' ? ratings.map((rating) => renderQuestion(form, rating, INPUTS[rating], state.inputs[rating])) : nothing}
      </div>
    </details>
    <div class="row questions small controls" role="group" aria-label="Optional charts" ?hidden=${begun}>
      ${optional.map(({ id, title }) =>
        checkbox(
          `Use ${title}`,
          !without.includes(id),
          (on) => store.commit({ without: on ? without.filter((other) => other !== id) : [...without, id] }),
          id,
        ),
      )}
    </div>
  </div>`;
}
