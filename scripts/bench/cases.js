import { bundleAsAnApp, readBuilt } from '../lib/budgets.js';
import { firstFrame, firstOdds, perSecond, tapToFrame } from './in-page.js';

export const scripts = {
  smallball: await readBuilt('dist/smallball.js'),
  chart: await readBuilt('dist/elements/bunt-chart.js'),
  diamond: await readBuilt('dist/elements/diamond-view.js'),
  strategy: await readBuilt('dist/elements/bunt-strategy.js'),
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
const DIAMOND = ['diamond-view', 'svg'];
const CHART = ['bunt-chart', 'td[part~=chance]'];
const GRID = ['bunt-strategy', 'tbody td'];
const PIECES = ['chess-board', '[part~=piece] svg'];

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

/** Milliseconds, as in a quick tap. */
const FINGER_DOWN = 50;

/** The first tap after the page has settled. */
async function tappingRoll(page) {
  await drawing(scripts.chart, chart(0), CHART)(page);
  const { x, y } = await page.locator('[part~=roll]').boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.waitForTimeout(500);
  const timer = await page.evaluateHandle(tapToFrame);
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 20, y: y + 20 }],
  });
  await page.waitForTimeout(FINGER_DOWN);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  return timer.evaluate(({ elapsed }) => elapsed);
}

/** Each takes a blank page and gives one sample. Ours and its peer stand side by side. */
export const cases = {
  chart: drawing(scripts.chart, chart(0), CHART),
  board: drawing(scripts.chessboard, BOARD, PIECES),
  strategy: drawing(scripts.strategy, '<bunt-strategy chart="payoff/sacrifice"></bunt-strategy>', GRID),
  odds: running(scripts.smallball, firstOdds, SQUEEZE),
  roll: tappingRoll,
  diamonds: drawing(scripts.diamond, fifty(diamond), DIAMOND),
  boards: drawing(scripts.chessboard, BOARD.repeat(50), PIECES),
  charts: drawing(scripts.chart, fifty(chart), CHART),
  sacrifices: running(scripts.smallball, perSecond, SACRIFICE),
  rolls: running(scripts.diceRoller, perSecond),
};

/** The targets: ratios of our median to the peer's or, with no peer, milliseconds. */
export const comparisons = [
  { measure: 'First frame: one `<bunt-chart>`', ours: 'chart', peer: 'board', atMost: 1 },
  { measure: 'First frame: 50 `<bunt-chart>`', ours: 'charts', peer: 'boards', atMost: 0.5 },
  { measure: 'First frame: 50 `<diamond-view>`', ours: 'diamonds', peer: 'boards', atMost: 0.25 },
  { measure: 'Tap on Roll to its frame, four times slower', ours: 'roll', atMost: 100 },
  { measure: 'First frame: a whole `<bunt-strategy>`', ours: 'strategy', peer: 'board', atMost: 2 },
  { measure: '`odds` for a payoff squeeze, first call', ours: 'odds', peer: 'board', atMost: 0.1 },
  { measure: 'Whole payoff sacrifices a second', ours: 'sacrifices', peer: 'rolls', atLeast: 1 },
];
