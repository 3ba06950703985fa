// The scenes for a new recording. A recording keeps its own markup and steps, so a change here touches no earlier one.
import { chartsOf, TABLES } from './tables.js';

const roll = (on) => ({ on, roll: true });
const press = (on, name) => ({ on, press: name });
const enter = (on, name, text) => ({ on, enter: [name, text] });
const set = (on, attribute, value) => ({ on, set: [attribute, value] });
const assign = (on, properties) => ({ on, assign: properties });
const read = (on, use) => ({ on, use });
const call = (use, ...args) => ({ on: GAME, use, args });

const GAME = 'baseball-game';
const [BUNT, OUT, HOUSE] = ['bunt-chart', 'out-chart', 'house-chart'];
const [DIAMOND, ROLLER, SQUEEZE] = ['diamond-view', 'dice-roller', 'squeeze-resolver'];

const tag = (name, attributes = '', inside = '') => `<${name} ${attributes}>${inside}</${name}>`;
const rowOf = (line) => `<tr><td>${line.replaceAll(',', '</td><td>')}</td></tr>`;
const tableOf = (csv) => `<table>${csv.split('\n').map(rowOf).join('')}</table>`;
const houseOf = (name, attributes, after = '') => tag(HOUSE, attributes, tableOf(TABLES[name][0]) + after);
const atBat = (result) => ({ chart: 'basic/at-bat', inputs: { atBat: result } });

/** Each is its markup, and then its steps. */
const scenesWith = (charts) => ({
  'a classic bunt, typed and rolled': [
    tag(BUNT, 'ruleset="classic" bases="1--" seed="1"'),
    enter(BUNT, 'number', '2'),
    roll(BUNT),
    set(BUNT, 'outs', '1'),
  ],
  'a bunt with its grade': [tag(BUNT, 'bunt-grade="B" bases="12-" seed="2"'), roll(BUNT), roll(BUNT)],
  'a bunt with no grade': [tag(BUNT, 'bases="1--" seed="2"'), roll(BUNT)],
  'a squeeze with properties': [
    tag(SQUEEZE, 'bases="--3" seed="3"'),
    assign(SQUEEZE, {
      inputs: { runner3Run: 9, squeeze: 'safety' },
      rulings: { squeezeOtherwise: 'any-row' },
    }),
    roll(SQUEEZE),
  ],
  'a ground out': [
    tag(OUT, 'chart="payoff/ground-out" bases="1-3" fielder="6" batter-dp="7" pitcher-dp="8"'),
    enter(OUT, 'twoD6', '2 3'),
  ],
  'a play from a link': [tag(OUT, 'play="v1~payoff.pop-out~1x3~0~fielder_4~end"'), read(OUT, 'error')],
  'bad attributes': [
    tag(BUNT, 'outs="9"') + tag(OUT, 'play="v1~cut"') + tag(ROLLER, 'dice="d7"'),
    read(BUNT, 'error'),
    set(BUNT, 'outs', '1'),
    read(BUNT, 'error'),
  ],
  'a house chart with a legend': [
    houseOf('hit and run', 'allowed-bases="1--" seed="4"', tableOf('Code,Meaning\nout,He is out')),
    roll(HOUSE),
  ],
  'a house chart named Steal': [
    houseOf('error in a steal', 'name="Steal" bases="1--"'),
    enter(HOUSE, 'roll', '3'),
  ],
  'a house chart as a source': [
    tag(HOUSE, 'seed="5"'),
    assign(HOUSE, { source: charts['squeeze by columns'] }),
    roll(HOUSE),
  ],
  'a house chart with a gap': [houseOf('a gap')],
  'a diamond': [tag(DIAMOND, 'bases="1--"'), press(DIAMOND, 'Third base'), set(DIAMOND, 'outs', '2')],
  'a roller': [tag(ROLLER, 'seed="6"'), roll(ROLLER), set(ROLLER, 'dice', 'd100'), roll(ROLLER)],
  'a reference': [
    tag(GAME, 'mode="reference" bases="1--" bunt-grade="A" seed="7"', tag(DIAMOND) + tag(BUNT) + tag(ROLLER)),
    press(DIAMOND, 'Second base'),
    roll(BUNT),
    roll(ROLLER),
    call('record', atBat('double')),
    read(GAME, 'state'),
  ],
  'a diamond after a play': [
    tag(GAME, 'mode="reference" bases="1--"', tag(DIAMOND)),
    call('record', { chart: 'classic/sacrifice', inputs: { number: 2 } }),
    press(DIAMOND, 'Third base'),
  ],
  'a game with charts': [
    tag(GAME, 'id="game" ruleset="classic" bases="1--" seed="8"', tag(BUNT) + tag(ROLLER)) +
      tag(DIAMOND, 'for="game"'),
    enter(BUNT, 'number', '2'),
    roll(ROLLER),
    call('toJSON'),
  ],
  'a game that asks for a grade': [
    tag(GAME, 'bases="1--" seed="2"', tag(BUNT)),
    roll(BUNT),
    set(GAME, 'bunt-grade', 'C'),
    roll(BUNT),
  ],
  'a game with a house chart': [
    tag(GAME, 'bases="1--"', tag(HOUSE)),
    assign(HOUSE, { source: charts['hit and run'] }),
    enter(HOUSE, 'roll', '11'),
    call('toJSON'),
  ],
  'a game with controls': [tag(GAME, 'controls'), press(GAME, 'Single')],
  'a game from a program': [
    tag(GAME, 'bases="--3" outs="2"'),
    call('record', { chart: 'payoff/squeeze' }),
    call('record', { chart: 'payoff/sacrifice' }),
    call('record', atBat('single')),
    call('undo'),
    call('redo'),
    call('record', atBat('strikeout')),
    read(GAME, 'state'),
    call('reset'),
    call('load', '{"version":1'),
    read(GAME, 'error'),
  ],
  'a game that is acted on': [
    tag(GAME),
    call('act', { type: 'play', play: atBat('walk') }),
    call('act', { type: 'event', moves: [{ from: 1, to: 2, cause: 'steal' }] }),
  ],
  'a game that is loaded': [tag(GAME), call('load', SAVED), call('toJSON')],
});

const NOBODY = { inputs: {}, batter: '', bunted: [] };
const SAVED = {
  version: 1,
  position: {
    ruleset: 'classic',
    bases: '-2-',
    outs: 1,
    inning: 2,
    half: 'top',
    score: { away: [1, 0], home: [0] },
    over: false,
    ...NOBODY,
    waiting: NOBODY,
    without: [],
  },
  log: [],
};

export const scenesFor = ({ core }, offered) =>
  Object.entries(scenesWith(chartsOf(core)))
    .map(([name, [markup, ...steps]]) => ({ name, markup, steps }))
    .filter(({ steps }) => steps.every(({ use }) => !use || offered.includes(`element.${use}`)));
