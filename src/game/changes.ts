import type { Situation } from '../core/model/bases.js';
import type { ChartId } from '../core/model/play.js';
import { isSameJson, pickDefined } from '../core/model/values.js';
import type { Action, FinishedPlay } from './actions.js';
import { moveRunner, setSituation } from './edits.js';
import { amendEvent, openPlayOf, rescore, stopAtWinningRun, type Amendment } from './events/amend.js';
import { withCauses } from './events/causes.js';
import { commit, show } from './history.js';
import { append, eventEntry, ratingsTypedFor } from './log.js';
import { takeTheField, teamsKnowing } from './players/ratings.js';
import { editPlayer, replaceTeam } from './players/roster.js';
import { enrol, substitutionEntry } from './players/substitute.js';
import { UNNAMED_TEAMS, type SideName, type Team } from './players/teams.js';
import { standingResult } from './record.js';
import { playEntry, reduceAlone } from './reducer.js';
import { houseChartsOf } from './saving/house-charts.js';
import { setUp } from './setup.js';
import type { Reducer } from './situation-reducer.js';
import { positionOf, type Edit, type GameState, type LogEntry, type Overrule } from './state.js';
import type { StoreState } from './store-state.js';

const log = (state: StoreState, entry: LogEntry, game = state.game): StoreState =>
  commit(state, append(game, entry));

const logEdit = (state: StoreState, result: Edit): StoreState =>
  log(state, { type: 'edit', before: positionOf(state.game), result });

/** In a game this is an edit for the log. */
function situate(state: StoreState, change: Partial<Situation>): StoreState {
  const { game, setup } = state;
  if (!setup.carries) return commit(state, change);
  const { bases = game.bases, outs = game.outs } = change;
  if (game.over || (bases === game.bases && outs === game.outs)) return state;
  return logEdit(state, setSituation(game, { bases, outs }));
}

/** Every play on a house chart holds the same copy of it. */
function shareChart(game: GameState, finished: FinishedPlay): FinishedPlay {
  const { play } = finished;
  const chart =
    typeof play.chart === 'object' && houseChartsOf(game).find((each) => isSameJson(each, play.chart));
  return chart ? { ...finished, play: { ...play, chart } } : finished;
}

/** A play that was made at no seat, and may name another situation. */
function record(state: StoreState, finished: FinishedPlay): StoreState {
  const { play, call = null } = finished;
  const result = withCauses(play, finished.result);
  const { bases, outs } = play;
  const isElsewhere = bases !== state.game.bases || outs !== state.game.outs;
  const placed = { ...(isElsewhere ? situate(state, { bases, outs }) : state), touched: null };
  const { game, setup } = placed;
  if (!setup.carries) return { ...show(placed, { last: playEntry(placed, finished) }), call };

  const entry = stopAtWinningRun(playEntry(placed, shareChart(game, { play, result })));
  const typed = ratingsTypedFor(entry);
  // A preset is the page's default for everyone, and no player's own.
  const own = pickDefined(typed, (name) => typed[name] !== setup.presets.inputs[name]);
  const next = log(placed, entry, { ...game, teams: teamsKnowing(game, own) });
  return { ...next, call: call && entry.result !== result ? { ...call, headline: 'Walk-off' } : call };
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

function substitute(state: StoreState, { side, slot, player }: Action & { type: 'substitute' }): StoreState {
  const { game } = state;
  const entry = substitutionEntry(
    game,
    pickDefined({ side, slot, name: player.name, position: player.position }),
  );
  const teams = { ...game.teams, [side]: enrol(game.teams[side], player, slot !== undefined) };
  return log(state, entry, { ...game, teams });
}

/** The play being entered goes on, since a name is often given in the middle of one. */
function changePlayers(state: StoreState, changed: GameState): StoreState {
  const { draft, game } = state;
  return { ...commit(state, { ...takeTheField(changed), last: null, pending: game.pending }), draft };
}

function swapTeams(game: GameState): GameState {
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

/** The changes to the game under way: those of its log and players here, and the rest as `reduceAlone` makes them. */
export const changeGame: Reducer = (state, action) => {
  const { game, setup } = state;
  switch (action.type) {
    case 'set-up':
      return setUp(state, action.setup, situate);
    case 'enter': {
      const finished = setup.carries && (action.finished ?? standingResult(state, action.draft.typed));
      return finished
        ? { ...record(state, finished), touched: action.draft.owner }
        : reduceAlone(state, action);
    }
    case 'remember': {
      const teams = setup.carries ? teamsKnowing(game, { [action.name]: action.value }) : game.teams;
      return reduceAlone({ ...state, game: { ...game, teams } }, action);
    }
    case 'record':
      return record(state, action.finished);
    case 'event':
      return log(state, eventEntry(positionOf(game), action.event));
    case 'amend':
      return amend(state, action.amendment);
    case 'situate':
      return situate(state, action.situation);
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
      return reduceAlone(state, action);
  }
};
