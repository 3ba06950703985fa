import { html, nothing, type TemplateResult } from 'lit';
import { runnersOn } from '../../core/model/bases.js';
import type { Flight } from '../../core/model/call.js';
import { ALL_DICE, type Dice, type Roll } from '../../core/model/dice.js';
import { INPUTS, type InputName } from '../../core/model/inputs.js';
import { isAmong } from '../../core/model/values.js';
import { BASE_NAMES, describeSituation } from '../../core/text/situation.js';
import { capitalize } from '../../core/text/words.js';
import { batterResultOf } from '../../game/events/amend.js';
import { basesOfHit } from '../../game/events/event.js';
import { lineOf, nameInning } from '../../game/telling/entries.js';
import { ONE_TO_NINE } from '../../game/players/teams.js';
import type { LogEntry } from '../../game/state.js';
import { describeRuns } from '../../game/telling/plays.js';
import { facesView } from '../views/dice.js';
import { movesToDraw } from '../views/field-plan.js';
import { drawField } from '../views/field.js';
import { runnerNames, shortName } from '../views/runner-names.js';
import type { Recap, RecapPlay } from './recap.js';

/** Longer sentences are set smaller, so that they fit. */
const LONG = 70;

const BY_CAUSE = { steal: 'Stolen base', pickoff: 'Pickoff' };

const inWords = (id: string) =>
  id === 'fielders-choice' ? 'Fielder’s choice' : capitalize(id.replaceAll('-', ' '));

const resultOf = ({ result }: LogEntry) =>
  'scoring' in result ? batterResultOf(result.scoring.result) : undefined;

function headlineOf({ entry, reading }: RecapPlay): string {
  if (reading?.headline) return reading.headline;
  if (entry.type === 'substitute') return entry.substitute.position === 1 ? 'New pitcher' : 'Substitution';
  if (entry.type === 'edit') return 'On the bases';
  const outs = entry.result.moves.filter(({ out }) => out).length;
  if (outs > 1) return outs > 2 ? 'Triple play' : 'Double play';
  const result = resultOf(entry);
  if (result) return inWords(result);
  const cause = entry.event?.moves.find((move) => move.cause)?.cause;
  if (outs > 0) return cause === 'steal' ? 'Caught stealing' : 'Runner out';
  if (!cause) return entry.result.scoring.error ? 'Error' : 'On the bases';
  return cause === 'steal' || cause === 'pickoff' ? BY_CAUSE[cause] : inWords(cause);
}

function toneOf({ entry, runs }: RecapPlay): string {
  const { moves } = entry.result;
  if (runs > 0) return 'good';
  if (moves.some(({ out }) => out)) return 'bad';
  return moves.some(({ from, to }) => to > from) ? 'good' : '';
}

/** Where only the fielder is known, the ball goes to him or past him, and no throw is drawn. */
function flightOf({ entry, reading }: RecapPlay): Flight | undefined {
  const fielder = entry.type === 'event' ? entry.event.fielder : entry.play?.inputs?.fielder;
  if (reading?.flight || !isAmong(ONE_TO_NINE, fielder)) return reading?.flight;
  const result = resultOf(entry);
  return { fielder, isBunt: result === 'sacrifice-bunt', isHit: basesOfHit(result) > 0, throws: [] };
}

export function fieldView(play?: RecapPlay): TemplateResult {
  const result = play?.entry.result;
  const { bases = '---', outs = 0 } = result ?? {};
  const field = { moves: movesToDraw(bases, result), runs: play?.runs ?? 0, flight: play && flightOf(play) };
  const named = runnersOn(bases).flatMap((base) =>
    play?.runners[base] ? ` ${play.runners[base]} is on ${BASE_NAMES[base]}.` : [],
  );
  return html`<div
    part="field"
    class="field"
    role="img"
    aria-label="${capitalize(describeSituation({ bases, outs }))}.${named.join('')}"
  >
    <div class="park">
      ${drawField(field)}${runnerNames(play?.runners)}
      <div class="row outs">
        ${[1, 2, 3].map((out) => html`<b><i class=${out <= outs ? 'made' : ''}></i></b>`)}
      </div>
    </div>
  </div>`;
}

/** A house chart may throw dice that we have no picture of. Those are drawn as counters. */
const diceNamed = (name: string, roll: Roll): Dice =>
  ALL_DICE.find((dice) => dice.name === name) ??
  ({ name, values: [], pool: typeof roll === 'object' ? roll.length : undefined } as Dice);

function readingView({ entry, reading }: RecapPlay): unknown {
  if (!reading) return nothing;
  const die = ([input, name]: [string, string]) => {
    const roll = entry.play?.inputs?.[input as InputName];
    if (typeof roll !== 'number' && typeof roll !== 'object') return nothing;
    const { caption = name } = { ...INPUTS[input as InputName] };
    return html`<span class="die">
      ${facesView(diceNamed(name, roll), roll)}<small class="dim" aria-hidden="true">${caption}</small>
    </span>`;
  };
  return html`<div part="row" class="reading">
    ${Object.entries(reading.dice).map(die)}
    <p class="small"><span class="dim">${reading.chart}</span> <b>${reading.rows.join(' → ')}</b></p>
  </div>`;
}

function playView({ game }: Recap, play: RecapPlay): TemplateResult {
  const { entry, batter, pitcher, words } = play;
  const situation = describeSituation(entry.before);
  const isPitched = entry.type === 'play' || entry.type === 'event';
  return html`<p class="small split">
      <b>${nameInning(entry.before)}</b> <span>${describeRuns(game, play)}</span>
    </p>
    <p class="headline ${toneOf(play)}">
      ${headlineOf(play)} <span part="line" class="dim">${lineOf(entry)}</span>
    </p>
    <p class=${words.length > LONG ? 'long' : ''}>${words}</p>
    <p class="small dim">
      ${isPitched ? `${shortName(pitcher)} to ${shortName(batter)}, ${situation}` : capitalize(situation)}
    </p>
    ${readingView(play)}`;
}

function openingView({ game: { teams }, plays }: Recap): TemplateResult {
  const { away, home } = teams;
  return html`<p class="small split"><b>Before the game</b></p>
    <p class="headline">Play ball</p>
    <p>${away.name} at ${home.name}. ${away.pitcher.name} starts against ${home.pitcher.name}.</p>
    <p class="small dim">
      ${plays.length > 0 ? 'Step through the plays, or tap an inning.' : 'No play has been made yet.'}
    </p>`;
}

/** The one live region. It has a fixed height, so it can be scrolled should a play's words overfill it. */
export const callView = (recap: Recap, play?: RecapPlay): TemplateResult =>
  html`<div part="result" class="call" role="status" tabindex="0">
    ${play ? playView(recap, play) : openingView(recap)}
  </div>`;
