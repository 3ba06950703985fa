import { html, type TemplateResult } from 'lit';
import type { Play } from '../../core/model/play.js';
import type { BoxScore } from '../../game/box/lines.js';
import { describeEntry, describeScore, linkOf, nameInning } from '../../game/telling/entries.js';
import { lineupsOf } from '../../game/players/lineups.js';
import type { GameRecord, LogEntry } from '../../game/state.js';
import { lineScoreTable } from '../../game/telling/tables.js';
import { tableRows } from '../views/table-rows.js';

export function lineScore(game: GameRecord, box: BoxScore): TemplateResult {
  const [[, ...headings], ...lines] = lineScoreTable(game, box);
  return html`<div class="scroll" role="group" aria-label=${describeScore(game)} tabindex="0">
    <table part="score">
      ${tableRows([game.over ? 'Final' : nameInning(game), ...headings], ...lines)}
    </table>
  </div>`;
}

export interface EntryList {
  game: GameRecord;
  /** How many of the latest to show. */
  count: number;
  replayOf(play: Play): string;
  /** Absent for a picture. */
  correct?: (index: number) => void;
}

export function entryList({ game, count, replayOf, correct }: EntryList): TemplateResult {
  const { batters } = lineupsOf(game);
  const first = Math.max(game.log.length - count, 0);
  const item = (entry: LogEntry, offset: number) => {
    const link = linkOf(entry, replayOf);
    return html`<li>
      <p>
        <b>${nameInning(entry.before)}</b> ${describeEntry(entry, batters[first + offset])}
        ${link && html`<a class="controls" href=${link}>Replay</a>`}
      </p>
      ${correct && html`<button part="button" class="quiet dim controls" @click=${() => correct(first + offset)}>Correct</button>`}
    </li>`;
  };
  return html`<ol part="log" class="small" reversed>
    ${game.log.slice(first).map(item).reverse()}
  </ol>`;
}
