import type { Situation } from '../core/model/bases.js';
import type { ChartId, Play } from '../core/model/play.js';
import { isEmpty, isSameJson, pickDefined } from '../core/model/values.js';
import type { Change } from '../situation/changes.js';
import { reduceSituation } from '../situation/reducer.js';
import { changedByPage, cleared } from '../situation/setting-up.js';
import type { FinishedPlay, Setup } from '../situation/state.js';
import { commit } from './commit.js';
import { moveRunner, setSituation } from './edits.js';
import { amendEvent, openPlayOf, rescore, stopAtWinningRun, type Amendment } from './events/amend.js';
import { withCauses } from './events/causes.js';
import type { GameChange } from './game-change.js';
import { append, eventEntry, ratingsTypedFor } from './log.js';
import { withCurrentPlayers, teamsKnowing } from './players/ratings.js';
import { editPlayer, replaceTeam } from './players/roster.js';
import { enrol, substitutionEntry } from './players/substitute.js';
import { UNNAMED_TEAMS, type SideName, type Team } from './players/teams.js';
import { standingResult } from './record.js';
import { houseChartsOf } from './saving/house-charts.js';
import { positionOf, type Edit, type GameRecord, type LogEntry, type Overrule } from './state.js';
import type { StoreState } from './store-state.js';

const log = (state: StoreState, entry: LogEntry, game = state.game): StoreState => ({
  ...commit(state, append(game, entry)),
  shown: entry.play ? { play: entry.play, result: entry.result } : { result: entry.result },
});

const logEdit = (state: StoreState, result: Edit): StoreState =>
  log(state, { type: 'edit', before: positionOf(state.game), result });

/** In a game this is an edit for the log. */
function situate(state: StoreState, change: Partial<Situation>): StoreState {
  const { game, setup } = state;
  if (setup.scope !== 'game') return commit(state, change);
  const { bases = game.bases, outs = game.outs } = change;
  if (game.over || (bases === game.bases && outs === game.outs)) return state;
  return logEdit(state, setSituation(game, { bases, outs }));
}

/** Taking up the page's attributes for the first time is nothing to save, and no edit. */
function setUp(state: StoreState, setup: Setup): StoreState {
  const given = reduceSituation(state, { type: 'set-up', setup });
  if (given === state) return state;
  const { ruleset, inputs = state.inputs, ...situation } = changedByPage(state, setup);
  let next = { ...given, game: { ...state.game, inputs } };
  if (!state.isSetUp) return { ...next, game: { ...next.game, ...setup.opening } };
  if (ruleset) next = commit(next, { ruleset });
  return isEmpty(situation) ? next : situate(next, situation);
}

/** Every play on a house chart holds the same copy of it. */
function sharingChart(game: GameRecord, play: Play): Play {
  const chart =
    typeof play.chart === 'object' && houseChartsOf(game).find((each) => isSameJson(each, play.chart));
  return chart ? { ...play, chart } : play;
}

/** A play that a program hands in may name another situation. */
function record(state: StoreState, finished: FinishedPlay): StoreState {
  const { play, call, entered } = finished;
  const result = withCauses(play, finished.result);
  const { bases, outs } = play;
  const isElsewhere = bases !== state.game.bases || outs !== state.game.outs;
  const placed = { ...(isElsewhere ? situate(state, { bases, outs }) : state), chosen: entered?.owner };
  const { game, setup } = placed;
  if (setup.scope !== 'game') return { ...cleared(placed), shown: finished };

  const entry = stopAtWinningRun({
    type: 'play',
    before: positionOf(game),
    play: sharingChart(game, play),
    result,
  });
  const typed = ratingsTypedFor(entry);
  // A preset is the page's default for everyone, and no player's own.
  const own = pickDefined(typed, (name) => typed[name] !== setup.presets.inputs[name]);
  const asCalled = call && entry.result !== result ? { ...call, headline: 'Walk-off' } : call;
  return {
    ...log(placed, entry, { ...game, teams: teamsKnowing(game, own) }),
    shown: { play: entry.play, result: entry.result, call: asCalled, entered },
  };
}

function amend(state: StoreState, amendment: Amendment): StoreState {
  const { game } = state;
  const entry = openPlayOf(game);
  if (!entry) return state;
  const event = amendEvent(entry, amendment);
  const amended =
    entry.type === 'play'
      ? { ...entry, event, result: rescore(entry, event) }
      : eventEntry(entry.before, event);
  return log(state, amended, { ...game, log: game.log.slice(0, -1) });
}

function substitute(
  state: StoreState,
  { side, slot, player }: GameChange & { type: 'substitute' },
): StoreState {
  const { game } = state;
  const entry = substitutionEntry(
    game,
    pickDefined({ side, slot, name: player.name, position: player.position }),
  );
  const teams = { ...game.teams, [side]: enrol(game.teams[side], player, slot !== undefined) };
  return log(state, entry, { ...game, teams });
}

/** The play being entered goes on, since a name is often given in the middle of one. */
function changePlayers(state: StoreState, changed: GameRecord): StoreState {
  return { ...commit(state, withCurrentPlayers(changed)), pending: state.pending };
}

function swapTeams(game: GameRecord): GameRecord {
  const { away, home } = game.teams;
  const movedTo = (side: SideName, team: Team, from: SideName) =>
    team.name === UNNAMED_TEAMS[from].name ? { ...team, name: UNNAMED_TEAMS[side].name } : team;
  return { ...game, teams: { away: movedTo('away', home, 'home'), home: movedTo('home', away, 'away') } };
}

/** A pitcher has one ruling on his earned runs, and a game one on its winner. */
function overrule(state: StoreState, given: Overrule): StoreState {
  const isReplaced = ({ side, pitcher, win }: Overrule) =>
    given.win === undefined ? !win && side === given.side && pitcher === given.pitcher : win;
  const others = state.game.overrules.filter((each) => !isReplaced(each));
  return commit(state, { overrules: given.win || given.er !== undefined ? [...others, given] : others });
}

function switchChart(state: StoreState, id: ChartId, isOn: boolean): StoreState {
  const others = state.game.without.filter((other) => other !== id);
  return commit(state, { without: isOn ? others : [...others, id] });
}

/** Makes the changes to the game under way, and leaves the rest to its situation. */
export function changeGame(state: StoreState, action: GameChange): StoreState {
  const { game, setup } = state;
  switch (action.type) {
    case 'set-up':
      return setUp(state, action.setup);
    case 'enter': {
      const { pending } = action;
      const finished = setup.scope === 'game' && (action.finished ?? standingResult(state, pending.typed));
      return finished ? record(state, { ...finished, entered: pending }) : reduceSituation(state, action);
    }
    case 'remember': {
      const given = { [action.name]: action.value };
      const inputs = pickDefined({ ...game.inputs, ...given });
      // In a game the value is a player's, so it replaces no chart's preset.
      return setup.scope === 'game'
        ? commit(state, { inputs, teams: teamsKnowing(game, given) })
        : commit(reduceSituation(state, action), { inputs });
    }
    case 'record':
      return record(state, action.finished);
    case 'event':
      return log(state, eventEntry(positionOf(game), action.event));
    case 'amend':
      return amend(state, action.amendment);
    case 'situate':
      return situate(state, action.situation as Partial<Situation>);
    case 'move-runner':
      return logEdit(state, moveRunner(game, action.from, action.to));
    case 'substitute':
      return substitute(state, action);
    case 'set-team':
      return changePlayers(state, replaceTeam(game, action.side, action.team));
    case 'swap-teams':
      return changePlayers(state, swapTeams(game));
    case 'edit-player':
      return changePlayers(state, editPlayer(game, action.side, action.role, action.name, action.player));
    case 'overrule':
      return overrule(state, action.overrule);
    case 'set-house-charts':
      return commit(state, { houseCharts: action.charts });
    case 'switch-chart':
      return switchChart(state, action.id, action.isOn);
    default:
      return reduceSituation(state, action as Change);
  }
}
