import { bundleAsAnApp, readBrowserBundle } from '../lib/budgets.js';
import { withBuildLock } from '../lib/build-lock.js';
import { firstFrame, firstOdds, perSecond } from './in-page.js';

export const scripts = {
  smallball: await withBuildLock(readBrowserBundle),
  chessboard: await bundleAsAnApp("import 'chessboard-element';"),
  diceRoller: await bundleAsAnApp(
    "import { DiceRoll } from '@dice-roller/rpg-dice-roller'; globalThis.DiceRoll = DiceRoll;",
    // Only its optional generator for Node asks for this.
    { external: ['crypto'] },
  ),
};

export const GAME = `<baseball-game bases="1--" bunt-grade="B">
  <diamond-view></diamond-view><bunt-chart></bunt-chart><dice-roller></dice-roller>
</baseball-game>`;
const BOARD = '<chess-board position="start" style="width: 320px"></chess-board>';

/** What each element must hold by its first frame for the time to count. */
const DIAMOND = { 'diamond-view': 'svg' };
const CHART = { 'bunt-chart': 'td[part~=chance]' };
const PIECES = { 'chess-board': '[part~=piece] svg' };

const fifty = (markup) => Array.from({ length: 50 }, (_, index) => markup(index)).join('');

// Neighbours differ, so that remembering the last answer would not help.
const situation = (index) =>
  `bases="${['1--', '-2-', '12-'][index % 3]}" outs="${Math.floor(index / 3) % 3}"`;
const diamond = (index) => `<diamond-view ${situation(index)}></diamond-view>`;
const chart = (index) => `<bunt-chart ${situation(index)} bunt-grade="${'ABCDF'[index % 5]}"></bunt-chart>`;

const RATINGS = { pitcherE: 3, catcherE: 4, firstBaseE: 5, thirdBaseE: 2, runner3Run: 7, buntGrade: 'B' };
const SQUEEZE = { chart: 'payoff/squeeze', bases: '123', outs: 0, inputs: RATINGS };
const SACRIFICE = { chart: 'payoff/sacrifice', bases: '12-', outs: 0, inputs: RATINGS };

const drawing = (script, markup, drawn) => (page) => page.evaluate(firstFrame, { script, markup, drawn });
const running = (content, measure, play) => async (page) => {
  await page.addScriptTag({ content });
  return page.evaluate(measure, play);
};

/** Each takes a blank page and gives one sample. Ours and its peer stand side by side. */
export const cases = {
  game: drawing(scripts.smallball, GAME, { ...DIAMOND, ...CHART, 'dice-roller': 'button' }),
  board: drawing(scripts.chessboard, BOARD, PIECES),
  odds: running(scripts.smallball, firstOdds, SQUEEZE),
  diamonds: drawing(scripts.smallball, fifty(diamond), DIAMOND),
  boards: drawing(scripts.chessboard, BOARD.repeat(50), PIECES),
  charts: drawing(scripts.smallball, fifty(chart), CHART),
  sacrifices: running(scripts.smallball, perSecond, SACRIFICE),
  rolls: running(scripts.diceRoller, perSecond),
};

/** The targets, as ratios of our median to the peer's. */
export const comparisons = [
  { measure: 'First frame: game, diamond, bunt chart and dice', ours: 'game', peer: 'board', atMost: 1 },
  { measure: '50 `<diamond-view>`', ours: 'diamonds', peer: 'boards', atMost: 0.25 },
  { measure: '50 `<bunt-chart>`, odds included', ours: 'charts', peer: 'boards', atMost: 1 },
  { measure: '`odds` for a payoff squeeze, first call', ours: 'odds', peer: 'board', atMost: 0.1 },
  { measure: 'Whole payoff sacrifices a second', ours: 'sacrifices', peer: 'rolls', atLeast: 1 },
];
