import { html, type TemplateResult } from 'lit';
import { specOf } from '../../../core/model/chart.js';
import type { Roll } from '../../../core/model/dice.js';
import { isDie } from '../../../core/model/inputs.js';
import { keysOf } from '../../../core/model/values.js';
import { describeRoll } from '../../../core/text/inputs.js';
import type { GameChange } from '../../../game/game-change.js';
import { describeEntry, nameInning } from '../../../game/telling/entries.js';
import { headlineOf } from '../../../game/telling/headline.js';
import { canRedo, canUndo } from '../../../game/undo.js';
import type { LogEntry } from '../../../game/state.js';
import type { StoreState } from '../../../game/store-state.js';
import { keyButton } from './keypad-view.js';

/** Our own throws have been seen nowhere else. */
function diceOf({ play }: LogEntry): string {
  const inputs = play?.inputs ?? {};
  const dice = keysOf(inputs).filter(isDie);
  return dice
    .map((name) => `${specOf(undefined, name).label} ${describeRoll(inputs[name] as Roll)}`)
    .join(', ');
}

function story({ game, shown, correction }: StoreState): TemplateResult | string {
  const old = correction?.whole.game.log[correction.index];
  if (old && game.log.length <= correction.index)
    return html`<b>Enter this again, then Done.</b> ${nameInning(old.before)}. ${describeEntry(old)}`;
  const entry = game.log.at(-1);
  if (!entry) return 'Tap what the batter does. Then tap a runner to send him further.';
  const headline = shown?.call?.headline ?? headlineOf(entry);
  const dice = diceOf(entry);
  return html`<b>${headline}.</b> ${entry.result.summary} <span class="dim">${dice && `${dice}.`}</span>`;
}

/** The last play in words, with Undo, or with the ways out of a correction. */
export function lastPlay(state: StoreState, dispatch: (action: GameChange) => void): TemplateResult {
  const { correction, game } = state;
  const key = (label: string, action: GameChange, shortcut?: string, isDisabled?: boolean) =>
    keyButton({ label, shortcut, isDisabled, press: () => dispatch(action) }, 'quiet');
  const isUntouched = correction && !correction.isStuck && game.log.length <= correction.index;
  const buttons = correction
    ? [key('Cancel', { type: 'dismiss' }), key(isUntouched ? 'Delete it' : 'Done', { type: 'resume' })]
    : [
        canRedo(state) ? key('Redo', { type: 'redo' }, 'y') : '',
        key('Undo', { type: 'undo' }, 'z', !canUndo(state)),
      ];
  return html`<div class="last ${correction ? 'correcting' : ''}">
    <p role="status">${story(state)}</p>
    <span class="controls">${buttons}</span>
  </div>`;
}
