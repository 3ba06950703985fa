import { html, type TemplateResult } from 'lit';
import type { Pad } from '../controllers/pad.js';
import { rollButton } from '../views/dice.js';
import { padView } from '../views/pad.js';

export interface RollerData {
  /** The chart whose play it rolls. */
  title?: string;
  /** A rating or card that the play needs next. */
  question?: unknown;
  dice: unknown;
  message: string;
  pad?: Pad;
  onRoll?: (event: MouseEvent) => void;
}

export const rollerView = ({ title, question, dice, message, pad, onRoll }: RollerData): TemplateResult =>
  html`<div part="card" class="card">
    ${title && html`<b>${title}</b>`}
    <div part="questions" class="stack">
      <div class="row throw">
        <div class="row dice">${dice}</div>
        ${onRoll && rollButton('Roll', onRoll)}
      </div>
      ${question}${pad && padView(pad)}
    </div>
    <p part="result" class="small" role="status" tabindex="-1">
      ${pad?.problem ? html`<span part="notice">${pad.problem}</span>` : message}
    </p>
  </div>`;
