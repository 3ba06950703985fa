import { AT_BATS } from '../../../core/model/inputs.js';
import { labelValue } from '../../../core/text/inputs.js';
import { boxScoreOf } from '../../../game/scoring/box-score.js';
import { HITS } from '../../../game/model/event.js';
import { dueUp } from '../../../game/following/lineup.js';
import type { Scorebook } from '../../../game/following/scorebook.js';
import { dayOf } from '../../../game/scoring/totals.js';
import { promptIn } from '../../../game/store/prompt.js';
import { describeDecisions, describeScore } from '../../../game/telling/entries.js';
import { abbreviatePosition, RATING_NAMES } from '../../../game/players/team-text.js';
import { findPlayer, otherSide, RATINGS, sideAtBat } from '../../../game/model/teams.js';
import type { StoreState } from '../../../game/store/state.js';
import { chartKeys } from './chart-keys.js';
import { changeKeys, playerScreen, presetsFor } from './player-screens.js';
import { promptScreen } from './prompt-screen.js';
import { eventKeys, plainKey } from './result-keys.js';
import { heldUpKey, stealKey } from './runner-screen.js';
import { allowed, opens, type Key, type KeypadHandle, type Screen, type ScreenOf } from './screen.js';
import { optionalCharts, situationScreen } from './setting-screens.js';

const BATTED_OUTS = ['payoff/ground-out', 'payoff/fly-out', 'payoff/pop-out', 'payoff/line-out'];
/** Of the other charts, the commonest first. The table's own come before them all. */
const TACTICS = [
  'payoff/squeeze',
  'payoff/sacrifice',
  'payoff/infield-in',
  'payoff/bunt-for-hit',
  'payoff/play-at-home',
];

const isEnabled = ({ isDisabled }: Key) => !isDisabled;

/** The first three rows never move. The last holds what the situation makes likely, and More has the rest. */
function arrangeKeys(pad: KeypadHandle): { first: Key[]; more: Key[]; refused: Key[] } {
  const { game } = pad.state;
  const events = eventKeys(pad);
  const charts = chartKeys(pad);
  const out = plainKey(pad, 'out');
  const batted = BATTED_OUTS.flatMap((id) => charts.filter((key) => key.id === id));
  const tactics = charts
    .filter((key) => !batted.includes(key))
    .sort((a, b) => TACTICS.indexOf(a.id) - TACTICS.indexOf(b.id));
  const fixed: Key[] = [
    ...(batted.length > 0
      ? batted.map((key): Key => ({ ...key, tone: 'bad' }))
      : [out, events.fieldersChoice, events.doublePlay, events.sacrificeFly]),
    ...HITS.map((hit) => plainKey(pad, hit)),
    plainKey(pad, 'strikeout'),
    plainKey(pad, 'walk'),
    events.hitByPitch,
    events.error,
  ];
  const likely = allowed(...tactics, stealKey(pad), out, ...changeKeys(pad));
  const rest = allowed(
    ...Object.values(events),
    heldUpKey(pad),
    opens(pad, 'Set runners and outs', situationScreen),
    !game.log.some(({ type }) => type === 'play') && opens(pad, 'Optional charts', optionalCharts),
  );
  const others = [...likely, ...rest].filter((key) => isEnabled(key) && !fixed.includes(key));
  return {
    first: [...fixed, ...others.slice(0, 3)],
    more: others.slice(3),
    refused: tactics.filter((key) => !isEnabled(key)),
  };
}

const moreScreen: ScreenOf = (pad) => ({ title: 'More plays', keys: arrangeKeys(pad).more });

/** His day so far, and his card. */
function describeBatter(state: StoreState, name: string): string {
  const { game } = state;
  const side = sideAtBat(game);
  const player = { ...presetsFor(state, side, name), ...findPlayer(game.teams[side], 'batter', name) };
  const line = dayOf(game, side, name);
  const ratings = RATINGS.filter((rating) => rating !== 'e' && player[rating] !== undefined);
  const facts = ratings.map((rating) => `${RATING_NAMES[rating]}\u00a0${player[rating]}`);
  return [...(line.ab ? [`${line.h} for ${line.ab}`] : []), ...facts].join(' · ');
}

function reminderOf(game: Scorebook): string | undefined {
  const { pitcher, pitcherSlot, order } = game.now[otherSide(sideAtBat(game))];
  const { pitcherCard = 'other' } = game.inputs;
  if (pitcherCard !== 'other')
    return `The pitcher’s card stands: ${labelValue('pitcherCard', pitcherCard)}. Tap it to record it.`;
  const last = game.log.at(-1);
  if (last?.type === 'play' && !last.result.scoring.line)
    return 'That result is only text, so nobody has moved. Tap what happened.';
  if (pitcherSlot && order[pitcherSlot - 1] !== pitcher)
    return `${pitcher} has left the game, so bring in a reliever.`;
}

function atBatScreen(pad: KeypadHandle): Screen {
  const { game } = pad.state;
  const side = sideAtBat(game);
  const batter = dueUp(game.now[side]);
  const position = abbreviatePosition(game.now[side].positions.get(batter));
  const { first, more, refused } = arrangeKeys(pad);
  const facts = describeBatter(pad.state, batter);
  const card = opens(pad, facts || 'Batter and ratings', playerScreen(side, 'batter', batter));
  return {
    title: position ? `${batter}, ${position}` : batter,
    hint: reminderOf(game),
    corner: { ...card, name: facts ? `Batter and ratings: ${facts}` : undefined },
    keys: [...first, { ...opens(pad, 'More…', moreScreen), shortcut: 'm' }],
    // The key of a refused chart says why.
    unseen: [...more, ...refused.map((key) => ({ ...key, isDisabled: false }))],
  };
}

/** What the keypad shows when nothing has been asked. */
export const firstScreen: ScreenOf = (pad) => {
  const { game, setup, correction } = pad.state;
  // A reference has no log, so it takes only what a chart can show.
  if (setup.scope !== 'game')
    return { title: 'At bat', keys: AT_BATS.map((result) => plainKey(pad, result)) };
  const prompt = promptIn(pad.state);
  if (prompt && !prompt.takesPlays) return promptScreen(pad, prompt);
  if (!game.over) return atBatScreen(pad);
  return {
    title: describeScore(game),
    hint: describeDecisions(boxScoreOf(game)),
    columns: 1,
    keys: correction
      ? []
      : allowed(pad.showWriteUp && { label: 'Write it up', tone: 'main', press: pad.showWriteUp }, {
          label: 'New game',
          press: () => pad.dispatch({ type: 'reset' }),
        }),
  };
};
