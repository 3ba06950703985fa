import { html, type TemplateResult } from 'lit';
import { callOf } from '../../../core/engine/call.js';
import { resolveOn } from '../../../core/engine/resolve.js';
import { exampleOf } from '../../../core/engine/rows.js';
import { specOf, type Chart } from '../../../core/model/chart.js';
import { INPUTS, withoutDice } from '../../../core/model/inputs.js';
import type { Path } from '../../../core/model/play.js';
import { isEmpty } from '../../../core/model/values.js';
import { rowsUnder } from '../../../core/sheet/rows.js';
import { draftOf } from '../../../game/desk.js';
import { padView } from '../pad.js';
import { settingView } from '../setting.js';
import { hasGrid, showsTable, type CardData } from './card-data.js';
import { describeOdds } from './odds.js';
import { notesView } from './rules.js';
import type { Scene } from './scene.js';
import { gridView, stripView } from './strip.js';
import { tableView, type TableData } from './table.js';

/** A row that cards choose is played by a tap. Where dice choose it, the tap shows an example, outside a game. */
function rowAction({ scene, form }: CardData): TableData['onRow'] {
  const { desk, play, status, die } = scene;
  if (!form || status.status === 'refused' || (die && desk.state.setup.carries)) return;
  return ({ id, answers = {} }) => {
    const inputs = { ...withoutDice(play.inputs), ...answers };
    const example = exampleOf(desk.chart, { ...play, inputs }, id);
    const result = example && resolveOn(desk.chart, example);
    if (!example || result?.status !== 'done') return form.preview();
    if (!die) return form.playRow(answers);
    form.preview({ play: example, result, call: callOf(desk.chart, example) });
  };
}

/** Another chart's table under its own name, in full. */
function otherTable(
  chart: Chart,
  { scene, isPrinted }: CardData,
  path: Path,
  isFull = false,
): TemplateResult {
  const { rulings } = scene.play;
  const column = path.find((mark) => mark.chart === chart.id)?.column;
  const hasLists = chart.inputs.includes('number');
  return html`<section>
    <h3>${chart.title}</h3>
    ${tableView({ chart, rows: rowsUnder(chart, rulings), path, column, isFull, isPrinted, hasGrid: hasLists })}
    ${isFull ? notesView(chart, rulings) : ''}
  </section>`;
}

/** The rows that the play has reached, once the reader has begun it. */
function pathOf({ desk, shown, status }: Scene): Path {
  const hasBegun = !isEmpty(draftOf(desk)?.typed ?? {});
  return shown?.result.path ?? (hasBegun && 'path' in status ? status.path : []);
}

/** The tables of the charts that the play went on to. */
function onwardView(card: CardData): TemplateResult {
  const { scene } = card;
  const path = pathOf(scene);
  const onward = scene.desk.chart.onward?.filter(({ id }) => path.some((mark) => mark.chart === id)) ?? [];
  return html`<div part="onward" ?hidden=${onward.length === 0}>
    ${onward.map((chart) => otherTable(chart, card, path))}
  </div>`;
}

/** The strip or the grid, the odds, and the table, over which a pad opens. */
export function tablesView(card: CardData): unknown {
  const { scene, form, folds } = card;
  const { desk, play, outlook, die, rowsByValue, settings } = scene;
  const { chart } = desk;
  const path = pathOf(scene);
  const rows = rowsUnder(chart, play.rulings);
  const isShown = showsTable(card);
  const isGrid = hasGrid(scene);
  // The grid is the number's pad, and a setting under Rules has its pad there.
  const asked = form?.pad.current?.name;
  const hasPad =
    asked && !(isShown && isGrid && asked === die) && !settings.other.some(({ name }) => name === asked);
  const aside = settings.arisen.map((setting) => settingView(setting, form));
  const table = () =>
    tableView({
      chart,
      rows,
      path,
      column: path[0]?.column ?? scene.column,
      ranges: die && rowsByValue && { label: specOf(chart, die).label, rows: rowsByValue },
      chances: outlook?.waitsFor ? undefined : outlook?.rows,
      hasGrid: isGrid,
      isFull: folds.columns,
      isPrinted: card.isPrinted,
      onToggle: card.sharing && (() => folds.toggle('columns')),
      onRow: rowAction(card),
    });

  return html`${isShown && die ? (isGrid ? gridView(scene, rows, outlook && form?.pad) : stripView(scene, rows)) : ''}
    <div
      class="aside controls ${aside.length > 0 ? 'covered' : ''}"
      ?hidden=${aside.length === 0 && !(isShown && (die || chart.inputs.some((name) => INPUTS[name].kind === 'decision')))}
    >
      <p class="small">${describeOdds(scene)}</p>
      <div class="row">${aside}</div>
    </div>
    <div class="lower ${hasPad ? 'covered' : ''}">
      <div class=${isShown ? '' : 'paper'}>${card.hasTable ? [table(), onwardView(card)] : ''}</div>
      ${form && hasPad ? padView(form.pad) : ''}
    </div>`;
}

/** What only paper shows: the notes, and the charts behind the tabs. */
export function paperView(card: CardData): TemplateResult {
  const { offered, replay } = card;
  const { desk, play } = card.scene;
  const others = replay
    ? []
    : [...new Set([...offered, ...(desk.chart.family ? [] : (desk.chart.onward ?? []))])];
  return html`<div class="paper">
    ${notesView(desk.chart, play.rulings)}
    ${others.filter((chart) => chart !== desk.chart).map((chart) => otherTable(chart, card, [], true))}
  </div>`;
}
