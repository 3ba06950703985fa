import { html, nothing, type TemplateResult } from 'lit';
import { nearestAllowed } from '../../../core/engine/nearest.js';
import { specOf } from '../../../core/model/chart.js';
import { isAboutSituation } from '../../../core/text/refusals.js';
import { describeSituation } from '../../../core/text/situation.js';
import { nextPitchAfter } from '../../../game/entry.js';
import { button } from '../button.js';
import { diamondView } from '../diamond.js';
import { rollButton } from '../dice.js';
import { settingView, type SettingData } from '../setting.js';
import { callView } from './call.js';
import { showsTable, type CardData } from './card-data.js';
import { diceView } from './scene.js';

/** A card with more values than this is chosen by its row, while the table is on show. */
const FEW_CHOICES = 6;

const mainButton = (label: string, onClick: () => void) =>
  html`<button part="button" class="main controls" @click=${onClick}>${label}</button>`;

/** Roll, or what stands in its place. */
function mainControl(card: CardData): unknown {
  const { scene, form, replay, sharing, dispatch } = card;
  const { desk, play, status, finished, die } = scene;
  const { setup, touched } = desk.state;
  if (!form)
    return replay?.isRecord && sharing ? mainButton('Try it again', () => replay.tryAgain()) : nothing;
  if (status.status === 'refused') {
    if (finished) return html`<p class="small dim">${status.message}</p>`;
    const situation = !setup.carries && isAboutSituation(status.code) && nearestAllowed(desk.chart, play);
    return situation
      ? mainButton(`Set up: ${describeSituation(situation)}`, () => dispatch({ type: 'situate', situation }))
      : nothing;
  }
  // A play may be complete and still unfinished: it has no dice, or has been reopened for correction.
  const isReady = status.status === 'done' && !finished;
  if (!die && !isReady && scene.settings.usual.every(({ spec }) => spec.values.length > FEW_CHOICES))
    return nothing;
  let label = finished && !setup.carries ? 'Roll again' : 'Roll';
  if (!die || isReady) label = 'Play it';
  // With no dice there is nothing to play again, and a decision is made on its own buttons.
  const isIdle =
    !die && ((finished && !setup.carries) || (status.status === 'needs' && status.input.kind === 'decision'));
  return rollButton(
    label,
    isIdle ? undefined : (event) => form.throwDice(event),
    setup.carries && touched === desk.seat.id,
  );
}

/** The way on from a result: in a game its correction, and alone the next pitch after a first miss. */
function offer({ scene: { desk, finished }, form, dispatch }: CardData): unknown {
  if (!form || !finished) return nothing;
  const { play } = finished;
  const link = (label: string, onClick: () => void) => button(label, onClick, { kind: 'link controls' });
  if (desk.state.setup.carries) {
    return link('Correct', () => {
      dispatch({ type: 'reopen' });
      form.begin(play.inputs);
    });
  }
  return nextPitchAfter(finished)
    ? link('Next pitch', () => form.begin(nextPitchAfter(finished), 'focus'))
    : nothing;
}

/** The field, the result, and what the reader enters. */
export function stageView(card: CardData): TemplateResult {
  const { scene, form, diamond } = card;
  const { desk, play, finished, shown, settings } = scene;
  const isClosed = card.isCollapsed && finished && desk.state.setup.carries;
  const isOnShow = ({ spec, value }: SettingData) =>
    form
      ? spec.kind !== 'card' || spec.values.length <= FEW_CHOICES || !showsTable(card)
      : Boolean(value) || value === 0;
  const fielders = desk.chart.inputs.includes('fielder') ? specOf(desk.chart, 'fielder').values : [];
  const field = diamond && {
    ...diamond.field,
    picked: shown ? undefined : play.inputs?.fielder,
    onFielder: (position: number) => fielders.includes(position) && form?.respond('fielder', position),
  };
  return html`<div class="stage ${diamond ? 'with-field' : ''}">
    ${diamond && field && diamondView({ ...diamond, field })}${callView(scene, form, Boolean(diamond), offer(card))}
    <div part="questions" class="ask" ?hidden=${Boolean(isClosed)}>
      <div class="row settings controls">
        ${settings.usual.filter(isOnShow).map((setting) => settingView(setting, form))}
      </div>
      <div class="row throw ${scene.die ? 'with-dice' : ''} ${finished ? '' : 'controls'}">
        <div
          class="row dice"
          ?hidden=${scene.dice.length === 0 || (scene.status.status === 'refused' && !finished)}
        >
          ${diceView(scene, form?.pad)}
        </div>
        ${mainControl(card)}
      </div>
    </div>
  </div>`;
}
