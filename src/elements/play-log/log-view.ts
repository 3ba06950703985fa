import { html, type TemplateResult } from 'lit';
import { range, sum } from '../../core/model/dice.js';
import type { Play } from '../../core/model/play.js';
import { describeEntry, describeScore, linkOf, nameInning } from '../../game/export.js';
import type { GameState, LogEntry } from '../../game/state.js';
import { tableRows } from '../views/table-rows.js';

export function lineScore(game: GameState): TemplateResult {
  const innings = range(1, Math.max(9, game.inning));
  const line = (side: string, runs: number[]) => [
    side,
    ...innings.map((inning) => runs[inning - 1]),
    sum(runs),
  ];
  const headings = [game.over ? 'Final' : nameInning(game), ...innings, 'R'];
  return html`<div class="scroll" role="group" aria-label=${describeScore(game)} tabindex="0">
    <table part="score">
      ${tableRows(headings, line('Away', game.score.away), line('Home', game.score.home))}
    </table>
  </div>`;
}

export function entryList(entries: readonly LogEntry[], replayOf: (play: Play) => string): TemplateResult {
  const item = (entry: LogEntry) => {
    const link = linkOf(entry, replayOf);
    return html`<li>
      <b>${nameInning(entry.before)}</b> ${describeEntry(entry)}
      ${link && html`<a class="controls" href=${link}>Replay</a>`}
    </li>`;
  };
  return html`<ol part="log" class="small" reversed>
    ${entries.map(item).reverse()}
  </ol>`;
}
