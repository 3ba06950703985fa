import { RETROSHEET_NOTICE } from '../engine/run-expectancy.js';
import type { Measure } from '../model/baseline.js';
import { rulingsOf, specOf } from '../model/chart.js';
import { INPUTS } from '../model/inputs.js';
import { describeBases, describeOuts } from '../text/situation.js';
import { stateRuling } from '../text/rulings.js';
import { count, listWords, withFullStop } from '../text/words.js';
import { bestCell, FIELDING, type Grid, type GridColumn } from './grid.js';

const PLAYS: Partial<Record<string, { verb: string; noun: string }>> = {
  'payoff/squeeze': { verb: 'squeeze', noun: 'squeeze' },
  'payoff/bunt-for-hit': { verb: 'bunt for a hit', noun: 'bunt for a hit' },
};

function namesOf({ chart }: Grid): { verb: string; noun: string } {
  if (chart.gamble) return PLAYS[chart.id] ?? { verb: 'bunt', noun: 'sacrifice' };
  return { verb: `try “${chart.title}”`, noun: `play “${chart.title}”` };
}

/** What the batting side does, in a sentence about one cell. */
export const nameAct = ({ chart }: Grid): string => (chart.gamble ? 'bunt' : 'try it');

export const titleOf = (grid: Grid): string => `When to ${namesOf(grid).verb}`;

/** Such as `suicide squeeze`. */
const namePlay = (grid: Grid): string =>
  grid.chart.inputs.includes('squeeze') ? `${grid.inputs.squeeze ?? 'suicide'} squeeze` : namesOf(grid).noun;

export const nameRating = ({ chart, rating }: Grid): string =>
  rating ? specOf(chart, rating).label : 'Any batter';

/** Such as `grade B` or `RUN 7`. */
export function nameColumn(grid: Grid, { label }: GridColumn): string {
  const builtIn = grid.rating === 'buntGrade' ? 'grade' : 'RUN';
  return label && `${grid.chart.gamble ? builtIn : nameRating(grid)} ${label}`;
}

/** A gain as it is shown: in hundredths of a run, or in points of chance. One that rounds to 0 is neither way. */
export const hundredths = (gain: number): number => Math.round(gain * 100);

/** Such as `+0.12` or `-4%`, which a spreadsheet takes for numbers. */
export function writeGain(gain: number, measure: Measure): string {
  const rounded = hundredths(gain);
  return `${rounded > 0 ? '+' : ''}${measure === 'runs' ? (rounded / 100).toFixed(2) : `${rounded}%`}`;
}

/** The size of a gain or a loss, such as `0.12 runs` or `4 chances in 100`. */
export function describeAmount(gain: number, measure: Measure): string {
  const size = Math.abs(hundredths(gain));
  return measure === 'runs' ? `${(size / 100).toFixed(2)} runs` : `${count(size, 'chance')} in 100`;
}

export const keyOf = ({ measure }: Grid): string =>
  measure === 'runs'
    ? 'Runs gained or lost in the inning, against swinging away.'
    : 'Chance to score gained or lost, in percentage points, against swinging away.';

const pays = (gain = 0) => hundredths(gain) > 0;

export const everPays = ({ rows }: Grid): boolean => rows.some(({ gains }) => gains.some(pays));

/** What all the cells that pay have in common. */
function conditionsToPay(grid: Grid): string[] {
  const { rows, columns, rating } = grid;
  const paying = rows.filter(({ gains }) => gains.some(pays));
  const rated = columns.filter((_, index) => paying.some(({ gains }) => pays(gains[index])));
  const fromWorst = (list: GridColumn[]) => list.at(rating === 'buntGrade' ? -1 : 0);
  const [worst, outs] = [fromWorst(rated), [...new Set(paying.map((row) => row.outs))].sort()];
  const isAnyOuts = rows.every((row) => outs.includes(row.outs));
  const conditions = [];
  // An author's columns are in no known order.
  if (grid.chart.gamble && worst && worst !== fromWorst(columns))
    conditions.push(`${nameColumn(grid, worst)}${rated.length > 1 ? ' or better' : ''}`);
  if (!isAnyOuts) conditions.push(outs.length > 1 ? `${outs.join(' or ')} out` : describeOuts(outs[0] ?? 0));
  return conditions;
}

/** One sentence of what the grid shows. */
export function summaryOf(grid: Grid): string {
  const { rows, measure } = grid;
  const { row, column } = bestCell(grid);
  const { bases = '---', outs = 0, gains = [] } = rows[row] ?? {};
  const best = gains[column] ?? 0;
  const runners = describeBases(bases)
    .replace(/^runner /, 'a runner ')
    .replace(/^bases/, 'the bases');
  const place = `with ${runners} and ${describeOuts(outs)}`;
  const play = `The ${namePlay(grid)}`;
  const adds = measure === 'runs' ? 'adds runs' : 'raises the chance to score';
  if (!pays(best)) {
    const result = hundredths(best) < 0 ? `costs ${describeAmount(best, measure)}` : 'breaks even';
    return `${play} never ${adds}: at best it ${result}, ${place}.`;
  }
  const cells = rows.flatMap((each) => each.gains);
  const conditions = conditionsToPay(grid);
  const when =
    conditions.length > 0
      ? `only with ${listWords(conditions, 'and')}`
      : `in ${cells.filter(pays).length} of these ${cells.length} cases`;
  const isOutsSaid = rows.every((each) => each.outs === outs || !each.gains.some(pays));
  return `${play} ${adds} ${when}, most of all ${isOutsSaid ? `with ${runners}` : place}.`;
}

/** What the figures rest on, which always stands with them. */
export function caveatsOf({ chart, rulings, league }: Grid): string[] {
  return [
    league
      ? withFullStop(`Against the run expectancy of ${league}`)
      : 'Against an average batter in major-league play of 2010–2019, not the game’s cards. From Retrosheet, by way of Greg Stoll’s baseballstats.',
    ...(chart.rulings?.diceChart ? [stateRuling(chart, 'diceChart', rulings)] : []),
    ...chart.notes.filter(({ code }) => code === 'beats-squeeze').map(({ text }) => text),
  ];
}

function describeFielding({ inputs }: Grid): string {
  const ratings = FIELDING.map((name) => `${inputs[name] ?? `${INPUTS[name].sample} (a sample)`}`);
  return new Set(ratings).size === 1
    ? `Every fielder’s E is ${ratings[0]}.`
    : `The E of the pitcher, catcher, first baseman and third baseman is ${listWords(ratings, 'and')}.`;
}

/** The smaller print. */
export function notesOf(grid: Grid): string[] {
  const { chart, inputs, rulings, league } = grid;
  const onMiss = inputs.misses
    ? 'The batter has missed one bunt, so another miss is a strikeout.'
    : 'A batter who misses the bunt is taken to swing away after that.';
  return [
    ...(chart.needs ? [`The play needs ${chart.needs}.`] : []),
    ...chart.notes.filter(({ code }) => code === 'column-d').map(({ text }) => text),
    ...(chart.inputs.includes('pitcherE') ? [describeFielding(grid)] : []),
    ...(chart.inputs.includes('misses') ? [onMiss] : []),
    ...rulingsOf(chart)
      .filter((name) => name !== 'diceChart')
      .map((name) => `Ruling: ${stateRuling(chart, name, rulings)}`),
    ...(league ? [] : [RETROSHEET_NOTICE]),
  ];
}
