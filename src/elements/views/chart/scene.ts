import { nothing } from 'lit';
import { Turn } from '../../../core/engine/turn.js';
import { specOf } from '../../../core/model/chart.js';
import { isDie, type InputName, type Reading } from '../../../core/model/inputs.js';
import type { Play, Resolution } from '../../../core/model/play.js';
import { labelValue, nameInput } from '../../../core/text/inputs.js';
import { listWords } from '../../../core/text/words.js';
import type { FinishedPlay } from '../../../game/actions.js';
import { playOf, resolveAt, samplesAt, shownAt, type Desk } from '../../../game/desk.js';
import type { Pad } from '../../controllers/pad.js';
import { dieView, type DieData } from '../dice.js';
import type { SettingData } from '../setting.js';
import { forecastOf, type Forecast } from './forecast.js';

/** A die that fewer plays read stays out of sight until one does. */
const USUAL = 0.3;

/** What one render of a play at a desk works from. */
export interface Scene extends Forecast {
  desk: Desk;
  /** The play being entered, and how far it has got. */
  play: Play;
  status: Resolution;
  /** The play just made or previewed on this chart. */
  shown?: FinishedPlay;
  /** The same, unless it is a preview. */
  finished?: FinishedPlay;
  dice: DieData[];
  /** The ratings, cards and conditions: those always on show, those that this play has brought up, and the rest. */
  settings: Record<'usual' | 'arisen' | 'other', SettingData[]>;
  /** The samples that the finished play read. */
  samplesRead: SettingData[];
}

export function sceneOf(owner: object, desk: Desk, { hasTable = false } = {}): Scene {
  const { chart, state } = desk;
  const play = playOf(desk);
  const forecast = forecastOf(owner, chart, play, hasTable);
  const shown = shownAt(desk);
  const finished = state.isPreview ? undefined : shown;
  const samples = samplesAt(desk);
  const turn = new Turn(chart, play);
  const isReached = (name: InputName) => name in turn.inputs || name === turn.missing;

  const scene: Scene = {
    ...forecast,
    desk,
    play,
    status: resolveAt(desk, play),
    shown,
    finished,
    dice: [],
    settings: { usual: [], arisen: [], other: [] },
    samplesRead: [],
  };
  for (const name of chart.inputs) {
    const spec = specOf(chart, name);
    const value = play.inputs?.[name];
    const chance = forecast.reach.get(name);
    if (isDie(name)) {
      // In a game that has moved on, the dice stay where they fell.
      const lying = finished ? finished.play.inputs?.[name] : value;
      const isInPlay = lying !== undefined || isReached(name);
      if (chance === undefined && !isInPlay) continue;
      const isSeldom = (chance ?? 0) < USUAL;
      const isUnused = finished && lying === undefined;
      scene.dice.push({ name, spec, value, lying, isUnused, isSeldom, isSpare: isSeldom && !isInPlay });
      continue;
    }
    const setting = { name, spec, value, isSample: name in samples };
    const isCondition = spec.kind === 'condition';
    const hasArisen = isCondition ? value !== undefined && value !== spec.values[0] : isReached(name);
    if (spec.isRare) scene.settings[hasArisen ? 'arisen' : 'other'].push(setting);
    else if (chance !== undefined) scene.settings.usual.push(setting);
    else if (hasArisen && isReached(name)) scene.settings.arisen.push(setting);
    if (setting.isSample && finished?.play.inputs?.[name] !== undefined) scene.samplesRead.push(setting);
  }
  return scene;
}

/** The samples that a play read, as a sentence; empty when it read none. */
export function describeSamples({ samplesRead }: Scene): string {
  const each = samplesRead.map(
    ({ name, spec, value }) => `${nameInput(spec)} ${labelValue(name, value as Reading, spec)}`,
  );
  return each.length > 0
    ? `This play used ${each.length > 1 ? 'sample values' : 'a sample value'}: ${listWords(each, 'and')}.`
    : '';
}

/** Every die keeps its place in the list, so a field that has the focus is never reused for another. */
export const diceView = ({ desk, dice }: Scene, pad?: Pad): unknown[] =>
  desk.chart.inputs.map((name) => {
    const die = dice.find((each) => each.name === name);
    return die ? dieView(die, pad) : nothing;
  });
