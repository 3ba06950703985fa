// The elements' tests load this file in the browser, so it imports nothing from Node.
import { resolve, rollDice, seededRandom } from '../../core/index.js';
import { act, newGame } from '../index.js';

const STEAL = {
  version: 2,
  name: 'Steal',
  dice: '2d6',
  columns: ['2d6', 'Result'],
  rows: [
    ['2-8', 'SB'],
    ['9-12', 'CS'],
  ],
  allowedBases: ['1--', '-2-'],
};

/** Each chart stands as often as it is tried, with the fielders that a card can name. */
const CHARTS = {
  payoff: [
    ...Array(6).fill(['payoff/ground-out', [1, 3, 4, 5, 6]]),
    ...Array(4).fill(['payoff/fly-out', [7, 8, 9]]),
    ['payoff/pop-out', [2, 3, 4, 5, 6]],
    ['payoff/line-out', [3, 4, 5, 6]],
    ['payoff/infield-in', [3, 4, 5, 6]],
    ['payoff/sacrifice'],
    ['payoff/squeeze'],
    ['payoff/bunt-for-hit'],
    [STEAL],
  ],
  classic: [['classic/sacrifice'], ['classic/squeeze'], [STEAL]],
};
const OFF_CHARTS =
  'single single single double triple home-run walk walk strikeout strikeout strikeout strikeout';

/**
 * A whole game from a seed, between two real teams whose players are given ratings. It has a reliever a side,
 * and about half of a payoff game's plays are read from charts. A classic game tries one whenever it can.
 */
export function tabletopGame(seed, realTeams, ruleset = 'payoff') {
  const random = seededRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const rated = (player) => ({
    ...player,
    run: pick([2, 3, 4, 5, 6, 7, 8, 9]),
    dp: pick([3, 4, 5, 6, 7, 8, 9]),
    bunt: pick([...'ABCDF']),
    e: pick([1, 2, 3, 4, 5]),
  });
  const team = ({ name, lineup, pitcher }) => ({ name, lineup: lineup.map(rated), pitcher: rated(pitcher) });
  let game = newGame({ ruleset, teams: { away: team(realTeams.away), home: team(realTeams.home) } });
  const take = (action) => {
    const answer = act(game, action);
    if (answer.status === 'ok') game = answer.game;
    return answer.status === 'ok';
  };

  function onChart() {
    const [chart, fielders] = pick(CHARTS[ruleset]);
    const { bases, outs, inputs } = game.position;
    const given = { ...inputs, ...(fielders && { fielder: pick(fielders) }) };
    let play = rollDice({ chart, bases, outs, inputs: given }, random);
    for (let asked = resolve(play); asked.status === 'needs'; asked = resolve(play)) {
      const answer = { [asked.input.name]: pick(asked.input.choices).value };
      play = rollDice({ ...play, inputs: { ...play.inputs, ...answer } }, random);
    }
    return take({ type: 'play', play });
  }

  const bullpen = { top: ['home', 'Home Reliever'], bottom: ['away', 'Away Reliever'] };
  const results = `${OFF_CHARTS}${ruleset === 'classic' ? ' out'.repeat(12) : ''}`.split(' ');
  while (!game.position.over) {
    const { inning, half } = game.position;
    if (inning === 7 && bullpen[half]) {
      const [side, name] = bullpen[half];
      take({ type: 'substitute', side, player: rated({ name, position: 1 }) });
      delete bullpen[half];
    }
    if (random() < 0.6 && onChart()) continue;
    take({ type: 'play', play: { chart: 'basic/at-bat', inputs: { atBat: pick(results) } } });
  }
  return game;
}
