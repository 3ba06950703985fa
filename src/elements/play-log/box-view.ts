import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/model/dice.js';
import type { BatterLine, BoxScore, Side, PitcherLine } from '../../game/box/lines.js';
import { SIDES, type SideName } from '../../game/players/teams.js';
import type { Overrule } from '../../game/state.js';
import { describeDecisions } from '../views/decisions.js';
import { select, type Choice } from '../views/select.js';
import { tableRows } from '../views/table-rows.js';

const BATTING = ['ab', 'r', 'h', 'rbi', 'bb', 'so'] as const;
const PITCHING = ['h', 'r', 'er', 'bb', 'so', 'hr'] as const;
const FOOTNOTES = {
  '2B': 'doubles',
  '3B': 'triples',
  HR: 'hr',
  SB: 'sb',
  CS: 'cs',
  HBP: 'hbp',
  SH: 'sh',
  SF: 'sf',
} as const;

const headings = (columns: readonly string[]) => columns.map((column) => column.toUpperCase());

function footnotes({ batters, left }: Side): string {
  const notes = Object.entries(FOOTNOTES).flatMap(([label, figure]) => {
    const names = batters
      .filter((line) => line[figure] > 0)
      .map((line) => line.name + (line[figure] > 1 ? ` (${line[figure]})` : ''));
    return names.length > 0 ? `${label}: ${names.join(', ')}.` : [];
  });
  return [...notes, `Left on base: ${left}.`].join(' ');
}

function sideTables(side: Side): TemplateResult {
  const batter = (line: BatterLine, index: number) => [
    html`<span class=${side.batters[index - 1]?.slot === line.slot ? 'substitute' : ''}>${line.name}</span>`,
    ...BATTING.map((figure) => line[figure]),
  ];
  const pitcher = (line: PitcherLine) => [
    line.name,
    `${Math.floor(line.outs / 3)}.${line.outs % 3}`,
    ...PITCHING.map((figure) => line[figure]),
  ];
  return html`<div class="stack">
    <table>
      ${tableRows([side.name, ...headings(BATTING)], ...side.batters.map(batter))}
    </table>
    <p class="small dim">${footnotes(side)}</p>
    <table>
      ${tableRows(['Pitching', 'IP', ...headings(PITCHING)], ...side.pitchers.map(pitcher))}
    </table>
  </div>`;
}

/** Earned runs and the win are a scorer's judgement. */
function judgements(box: BoxScore, overrule: (ruling: Overrule) => void): TemplateResult | typeof nothing {
  const earned = (side: SideName, { name, r, er }: PitcherLine) => {
    const choices = range(0, r).map((runs): Choice => [runs, `${runs}`]);
    return select(`Earned runs off ${name}, ${box[side].name}`, 'er', choices, er, (runs) =>
      overrule({ side, pitcher: name, er: Number(runs) }),
    );
  };
  const side = box.away.runs > box.home.runs ? 'away' : 'home';
  const pitchers = box[side].pitchers.map(({ name }): Choice => [name, name]);
  const fields = [
    ...(box.win
      ? [
          select('Winning pitcher', 'win', pitchers, box.win, (pitcher) =>
            overrule({ side, pitcher, win: true }),
          ),
        ]
      : []),
    ...SIDES.flatMap((each) => box[each].pitchers.filter(({ r }) => r > 0).map((line) => earned(each, line))),
  ];
  if (fields.length === 0) return nothing;
  return html`<details class="controls">
    <summary>Overrule the scorer</summary>
    <div class="stack">${fields}</div>
  </details>`;
}

export const boxView = (box: BoxScore, overrule: (ruling: Overrule) => void): TemplateResult =>
  html`<div part="box" class="stack">
    <p ?hidden=${!box.win}>${describeDecisions(box)}</p>
    <div class="sides">${SIDES.map((side) => sideTables(box[side]))}</div>
    ${judgements(box, overrule)}
  </div>`;
