import { html, type TemplateResult } from 'lit';
import { runnersOn, type Runner } from '../../../core/model/bases.js';
import { BASE_NAMES, describeSituation } from '../../../core/text/situation.js';
import { capitalize } from '../../../core/text/words.js';
import { lineupsOf } from '../../../game/players/lineups.js';
import type { StoreState } from '../../../game/store-state.js';
import { movesToDraw } from '../../views/field-plan.js';
import { drawField } from '../../views/field.js';
import type { Key, Screen } from '../keypad/screen.js';

/** A family name is enough to know a runner by. */
function shortName(name: string): string {
  const words = name.split(' ');
  return name.length > 10 ? (words.findLast((word) => word.length > 3) ?? name) : name;
}

/** The field with its runners' names. A tap on a runner asks what he does, and one on a fielder answers "to whom?". */
export function gameField(
  { game, call }: StoreState,
  { keys, picked }: Screen,
  onRunner: (base: Runner) => void,
): TemplateResult {
  const { runners } = lineupsOf(game);
  const fielders = keys.filter(({ fielder }) => fielder);
  // The last play makes way for the fielders who can be tapped.
  const effect = fielders.length > 0 ? undefined : game.last?.result;
  const runner = (base: Runner) => {
    const name = runners[base];
    return html`<button
      class="controls ${BASE_NAMES[base]}"
      aria-label="${capitalize(BASE_NAMES[base])} base${name ? `: ${shortName(name)}` : ''}"
      ?disabled=${game.over || fielders.length > 0}
      @click=${() => onRunner(base)}
    >
      <span class="tag" ?hidden=${!name}>${name && shortName(name)}</span>
    </button>`;
  };
  // The keys say the same to a keyboard or a screen reader.
  const post = ({ fielder, press }: Key) =>
    html`<b class="post at-${fielder}" aria-hidden="true" @click=${press}>${fielder}</b>`;
  const field = {
    moves: movesToDraw(game.bases, effect),
    runs: effect?.runs ?? 0,
    flight: effect && call?.flight,
    picked,
  };
  return html`<div class="stage">
    <div class="park">${drawField(field)}${runnersOn(game.bases).map(runner)}${fielders.map(post)}</div>
    <p part="situation" class="unseen" aria-live="polite">${capitalize(describeSituation(game))}</p>
  </div>`;
}
