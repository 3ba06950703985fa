// The calls for a new recording. A recording keeps its own arguments, so a change here touches no earlier one.
import { chartsOf, TABLES } from './tables.js';

const RATINGS = {
  buntGrade: 'B',
  batterRun: 7,
  runner2Run: 8,
  runner3Run: 7,
  batterDp: 7,
  pitcherDp: 8,
  pitcherE: 3,
  catcherE: 2,
  firstBaseE: 4,
  thirdBaseE: 1,
};

/** Chart, bases, outs, inputs and rulings. The first play on each chart also goes to the other functions. */
const PLAYS = [
  ['classic/sacrifice', '1--', 0, { number: 2 }],
  ['classic/sacrifice', '12-', 0, { number: 1 }],
  ['classic/sacrifice', '-2-', 1, { number: 4 }],
  ['classic/sacrifice', '1-3', 0, {}],
  ['classic/sacrifice', '1--', 0, { pitcherCard: 'walk' }],
  ['classic/squeeze', '--3', 1, { batterCard: 'ground-first' }],
  ['classic/squeeze', '1-3', 0, { batterCard: 'strikeout' }],
  ['classic/squeeze', '123', 0, { batterCard: 'ground-short' }, { loadedSqueezeGrounder: 'force-at-home' }],
  ['classic/hit-and-run', '1--', 0, {}],
  ['payoff/ground-out', '1-3', 0, { fielder: 6, twoD6: 5, batterDp: 7, pitcherDp: 8 }],
  ['payoff/ground-out', '-23', 1, { fielder: 4, runner2Run: 8, runner3Run: 7 }],
  ['payoff/ground-out', '1--', 0, { fielder: 5, twoD6: [2, 2] }],
  ['payoff/infield-in', '123', 0, { fielder: 5, twoD6: 7, d10: 9, batterRun: 6 }],
  ['payoff/infield-in', '--3', 1, { fielder: 6, twoD6: 12, homeTwoD6: 5, d100: 0, runner3Run: 7 }],
  ['payoff/play-at-home', '1-3', 2, { fielder: 3, homeTwoD6: 10, d100: 40, runner3Run: 7 }],
  ['payoff/fly-out', '--3', 0, { fielder: 8, pitch: 'wheelhouse' }],
  ['payoff/fly-out', '-2-', 1, { fielder: 9, pitch: 'patient', coachChoice: 'out' }],
  ['payoff/pop-out', '1--', 2, { fielder: 2 }],
  ['payoff/line-out', '12-', 0, { fielder: 6, hitAndRun: true }],
  ['payoff/sacrifice', '1--', 0, { buntGrade: 'B', d100: 50, fielderD6: 1 }],
  ['payoff/sacrifice', '12-', 1, { buntGrade: 'F', d100: 10, fielderD6: 2 }],
  ['payoff/sacrifice', '-2-', 0, { buntGrade: 'A', d100: 93 }],
  ['payoff/sacrifice', '1--', 0, { buntGrade: 'C', d100: 97, fielderD6: 5, errorD6: 6, thirdBaseE: 1 }],
  ['payoff/sacrifice', '1--', 0, { d100: 50 }],
  ['payoff/sacrifice', '1--', 0, { buntGrade: 'B', d100: 100 }],
  ['payoff/squeeze', '--3', 1, { d100: 50, fielderD6: 3, twoD6: 6, runner3Run: 7 }],
  ['payoff/squeeze', '1-3', 0, { d100: 90, misses: 1 }],
  ['payoff/bunt-for-hit', '---', 0, { twoD6: [2, 3], d10: 1, batterRun: 7 }],
  ['basic/at-bat', '123', 0, { atBat: 'walk' }],
  ['basic/at-bat', '1--', 2, { atBat: 'home-run' }],
  ['no/such', '---', 0, {}],
].map(([chart, bases, outs, inputs, rulings]) => ({ chart, bases, outs, inputs, rulings }));

const DICE = /^(number|.*D6|d10|d100)$/;
const BUNTS = ['classic/sacrifice', 'payoff/sacrifice', 'payoff/squeeze', 'payoff/bunt-for-hit'];
const DRAWS = { $draws: [0.97, 0.12, 0.55, 0.83, 0.31, 0.04, 0.66, 0.48] };

const bytesOf = (text, encoding) => ({ $bytes: [...Buffer.from(text, encoding)] });

function unrolled({ inputs, ...play }) {
  const given = Object.entries(inputs).filter(([name]) => !DICE.test(name));
  return { ...play, inputs: { ...RATINGS, ...Object.fromEntries(given) } };
}

/** Each call is its export, what tells it from that export's other calls, and its arguments. */
function* playCalls(core, plays) {
  for (const [i, play] of plays.entries()) {
    yield ['resolve', `${play.chart} ${play.bases} ${JSON.stringify(play.inputs)}`, [play]];
    if (plays[i - 1]?.chart === play.chart) continue;
    yield ['encodePlay', play.chart, [play]];
    yield ['decodePlay', play.chart, [core.encodePlay(play)]];
    yield ['rollDice', play.chart, [unrolled(play), DRAWS]];
    yield ['odds', play.chart, [unrolled(play)]];
    if (BUNTS.includes(play.chart)) yield ['worth', play.chart, [unrolled(play)]];
  }
}

function* coreCalls(core) {
  yield* playCalls(core, PLAYS);
  yield ['charts', 'all'];
  yield ['odds', 'with a rating missing', [{ chart: 'payoff/bunt-for-hit', bases: '---', outs: 0 }]];
  yield ['decodePlay', 'in an address', [`post#smallball=${core.encodePlay(PLAYS[0])}?from=feed`]];
  for (const seed of [1, 'opening day']) yield ['seededRandom', seed, [seed]];
  for (const [name, args] of Object.entries(TABLES)) yield ['parseChart', name, args];
  yield ['parseChart', 'Windows-1252', [bytesOf('Roll,Note\r\n1-6,Peña', 'latin1')]];
  yield ['parseChart', 'unknown dice', [TABLES.weather[0], { dice: 'cards' }]];

  for (const [name, chart] of Object.entries(chartsOf(core))) {
    const play = { chart, bases: chart.allowedBases?.[0] ?? '1--', outs: 0 };
    const further = chart.onward && { choice: 2, roll2: 9, rating: 8 };
    const plays = chart.rows.map(([rolls]) => ({ ...play, inputs: { roll: parseInt(rolls), ...further } }));
    for (const each of plays) yield ['resolve', `${name}, roll ${each.inputs.roll}`, [each]];
    if (!['hit and run', 'two tables'].includes(name)) continue;
    yield ['resolve', `${name}, unrolled`, [play]];
    yield ['resolve', `${name}, bases empty`, [{ ...play, bases: '---' }]];
    yield ['odds', name, [{ ...play, inputs: { ...further, roll2: undefined } }]];
    yield ['rollDice', name, [play, DRAWS]];
    yield ['encodePlay', name, [plays[0]]];
    yield ['decodePlay', name, [core.encodePlay(plays[0])]];
  }
}

const teamOf = (name) => ({
  name,
  lineup: [2, 3, 4, 5, 6, 7, 8, 9, 'DH'].map((position, i) => ({
    name: `${name} ${i + 1}`,
    position,
    run: 7,
  })),
  pitcher: { name: `${name} 10`, dp: 8 },
});

function* gameCalls({ newGame, act, encodeGame }, core) {
  const atBat = (result) => ({ type: 'play', play: { chart: 'basic/at-bat', inputs: { atBat: result } } });
  const chart = chartsOf(core)['hit and run'];
  const actions = {
    'a play': atBat('single'),
    'a house play': { type: 'play', play: { chart, inputs: { roll: 11 } } },
    'an event': { type: 'event', moves: [{ from: 3, to: 4, cause: 'wild-pitch' }] },
    'a substitute': { type: 'substitute', side: 'away', slot: 3, player: { name: 'Away 11' } },
    'a correction': { type: 'correct', index: 0, action: atBat('walk') },
    'an overrule': { type: 'overrule', side: 'home', pitcher: 'Home 10', er: 0 },
    'a team': { type: 'team', side: 'home', team: { ...teamOf('Home'), name: 'Hosts' } },
    'a refused play': { type: 'play', play: { chart: 'payoff/squeeze' } },
    'an unknown action': { type: 'dance' },
    'an undo': { type: 'undo' },
  };
  const options = { innings: 1, teams: { away: teamOf('Away'), home: teamOf('Home') } };
  yield ['newGame', 'plain', []];
  yield ['newGame', 'with teams', [options]];
  yield ['newGame', 'no innings', [{ innings: 0 }]];
  let game = newGame(options);
  const [first] = Object.values(actions);
  for (const [name, action] of Object.entries(actions)) {
    const isKept = ['a play', 'a house play', 'an event'].includes(name);
    yield ['act', name, [game, action]];
    if (isKept) game = act(game, action).game;
  }
  yield ['encodeGame', 'under way', [game]];
  yield ['readGame', 'encoded', [encodeGame(game)]];
  yield ['readGame', 'JSON', [JSON.stringify(act(newGame(), first).game)]];
  yield ['readGame', 'damaged', ['{"version":2']];
  for (let out = 0; out < 6; out++) game = act(game, atBat('strikeout')).game;
  yield ['boxScore', 'final', [game]];
  yield ['boxScore', 'not a game', [{}]];
}

const PRINTOUT = {
  lead: 'Peña’s <chart>',
  tables: [
    { title: 'Bunt', key: 'One d6', header: ['Roll', 'A | B'], rows: [['1-6', '*out*']], notes: ['Ours.'] },
  ],
  links: [{ text: 'Roll it', href: '/post?a=1&b=(2)' }],
};

function* sheetCalls(core) {
  const charts = chartsOf(core);
  yield ['choices', 'all'];
  yield ['describeSituation', 'corners', [{ bases: '1-3', outs: 1 }]];
  yield ['escapeHtml', 'signs', ['<a> & "Peña" {{x}} [y]']];
  yield ['htmlLines', 'plain', [PRINTOUT]];
  yield ['htmlLines', 'styled', [PRINTOUT, { isStyled: true }]];
  yield ['markdownOf', 'plain', [PRINTOUT]];
  yield ['parseWeights', 'mixed', ['[1, 2.5; x 0]']];
  yield ['tableText', 'UTF-16', [bytesOf('\ufeffRoll,Peña', 'utf16le')]];
  for (const id of ['classic/sacrifice', 'payoff/sacrifice', 'no/such']) yield ['sheetOf', id, [id]];
  yield ['sheetOf', 'with a ruling', ['payoff/infield-in', { d10Zero: 'ten' }]];
  for (const name of ['hit and run', 'two tables']) {
    yield ['sheetOf', name, [charts[name]]];
    yield ['readingsOf', name, [charts[name]]];
  }
  yield ['strategyOf', 'runs', ['payoff/sacrifice']];
  yield ['strategyOf', 'chance to score', ['classic/sacrifice', { measure: 'score-chance' }]];
  yield ['strategyOf', 'not a bunt', ['payoff/pop-out']];
}

export function callsFor({ core, game, sheet }, offered) {
  const calls = {
    core: coreCalls(core),
    window: playCalls(
      core,
      PLAYS.filter(({ chart }) => chart === 'payoff/squeeze'),
    ),
    game: game ? gameCalls(game, core) : [],
    sheet: sheet ? sheetCalls(core) : [],
  };
  return Object.entries(calls).flatMap(([entry, list]) =>
    [...list]
      .filter(([call]) => offered.includes(`${entry}.${call}`))
      .map(([call, what, args]) =>
        JSON.parse(JSON.stringify({ name: `${entry}.${call}: ${what}`, entry, call, args })),
      ),
  );
}
