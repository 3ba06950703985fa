import { html, type TemplateResult } from 'lit';
import { describeSituation } from '../../core/text/situation.js';
import { capitalize, count } from '../../core/text/words.js';
import { canUndo, type HalfInningState } from '../../situation/half-inning.js';
import { nextSeat, playedSeat } from '../../situation/plays.js';
import { hasMember } from '../../situation/state.js';
import type { Store } from '../../situation/store.js';
import { button, type Control } from '../views/button.js';

interface BarData {
  headline: string;
  runs: string;
  sentence: string;
  controls: Control[];
}

function wordsOf(state: HalfInningState): Omit<BarData, 'controls'> {
  const { last, over, setup, seats } = state;
  const runs = state.runs > 0 ? count(state.runs, 'run') : 'no runs';
  const isStuck = seats.length > 0 && !nextSeat(state);
  // With no play to offer, the chart that was played keeps its result on show.
  const summary = isStuck && playedSeat(state) ? '' : last?.result.summary;
  if (over) return { headline: 'Inning over:', runs, sentence: summary ?? '' };

  const hasDiamond = hasMember(state, 'diamond-view');
  const situation = hasDiamond ? '' : `${capitalize(describeSituation(state))}.`;
  let hint = hasDiamond ? 'Tap a base or an out to change it.' : '';
  if (isStuck) hint = `No chart fits now. ${hint || 'Undo, or start again.'}`;
  return {
    headline: summary ? `${last?.call?.headline}:` : 'This inning:',
    runs,
    sentence: [summary || (setup.readonly ? '' : hint), situation].join(' '),
  };
}

export function barOf({ state, dispatch }: Store<HalfInningState>): BarData {
  const control = (label: string, type: 'undo' | 'reset', isOn: boolean): Control => ({
    label,
    press: isOn ? () => dispatch({ type }) : undefined,
  });
  const controls = [control('Undo', 'undo', canUndo(state))];
  // Once it is over, that is the main button.
  const isOnMainButton =
    state.over && state.seats.length > 0 && (playedSeat(state) || hasMember(state, 'dice-roller'));
  if (!isOnMainButton) controls.push(control('Start again', 'reset', state.past.length > 0));
  return { ...wordsOf(state), controls: state.setup.readonly ? [] : controls };
}

export const barView = ({ headline, runs, sentence, controls }: BarData): TemplateResult =>
  html`<div part="bar" class="card">
    <div class="bar">
      <p part="result" role="status" tabindex="-1">
        <span class="lead"><b>${headline}</b> ${runs}</span> <span class="sentence">${sentence}</span>
      </p>
      <div class="row controls">
        ${controls.map(({ label, press }) => button(label, press, { disabled: !press }))}
      </div>
    </div>
  </div>`;
