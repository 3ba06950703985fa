import { differences } from './compare.js';

const isText = (value) => typeof value === 'string';
const isPresent = (value) => value !== undefined;
const typesOf = (events) => events.map(({ type }) => type.replace('smallball-', '')).join(' ');
const isChartVersion = ({ path, was, now }) => path.endsWith('.chart.version') && was === 1 && now === 3;
const isSampleRun = ({ path, was, now }) =>
  /\.pending\.inputs\.\w+Run$/.test(path) && !isPresent(was) && now === 6;

const ERROR_IN_A_STEAL = /resolve: error in a steal|named Steal/;

/** Several differences that have one reason. Each is its cases, its path, what it was and what it is now. */
const because = (reason, ...list) =>
  list.map(([cases, path, was, now]) => ({ reason, cases, path, was, now }));

const NEXT_PLAY = because(
  'After the reader’s own dice, the main button clears them, and Roll is the tap after.',
  [
    /^a classic bunt, typed and rolled$/,
    /^scene\.2\.fired$/,
    (was) => typesOf(was) === 'change roll play',
    (now) => typesOf(now) === 'change',
  ],
);

/**
 * For each recording, how today's build differs on purpose. A later recording holds the same cases to their new
 * values. What a program must know of is also in docs/upgrading.md.
 */
export const LISTED = {
  cc4455d: [
    ...NEXT_PLAY,
    ...because('Chances are added up in another order, which moves their last digit.', [
      /\.odds: /,
      /\.chance$/,
      Number.isFinite,
      (now, { was }) => Math.abs(now - was) < 1e-15,
    ]),
    ...because(
      'A chart that is read today is of a later version, which keeps its author’s spelling.',
      [/parseChart|with a legend/, /\.chart\.version$/, 1, 3],
      [/parseChart: short forms/, /\.chart\.(columns\.\d|rows\.\d\.\d)$/, isText, isText],
      [/parseChart: (a chart on paper|plain English)/, /\.chart\.columns\.1$/, 'Note', 'Result'],
      [/parseChart: weather/, /\.chart\.columns\.1$/, 'Note', 'Weather'],
    ),
    ...because(
      'Markdown and several tables were refused, and are now read.',
      [/parseChart: (two tables|markdown)/, /\.status$/, 'invalid', 'ok'],
      [/parseChart: (two tables|markdown)/, /\.(field|message)$/, isText, undefined],
    ),
    ...because(
      'A game is saved in a later version, where a house play names its chart by index.',
      [/^a game (with charts|with a house chart|that is loaded)$/, /\.toJSON\.version$/, 1, 3],
      [/^a game with a house chart$/, /\.toJSON\.log\.0\.play\.chart\.\w+$/, isPresent, undefined],
    ),
    ...because(
      'Outside a game, a rating that nobody gave takes a sample value, where it was asked for.',
      [
        /^a (bunt with its grade|squeeze with properties|reference)$/,
        /\.pending\.inputs\.\w+E$/,
        undefined,
        3,
      ],
      [
        /^a bunt with no grade$/,
        /^scene\.1\.fired$/,
        (was) => typesOf(was) === 'change',
        (now) => typesOf(now) === 'change roll play' && now[2].detail.play.inputs.buntGrade === 'C',
      ],
    ),
    ...because('Starting to type a die opens the pending play, which is one more change before the others.', [
      /^a (classic bunt, typed and rolled|ground out|house chart named Steal|game with (charts|a house chart))$/,
      /^scene\.\d\.fired$/,
      (was) => typesOf(was) === 'change play',
      (now, { was }) =>
        typesOf(now) === 'change change play' &&
        differences(was, now.slice(1), '').every((each) => isChartVersion(each) || isSampleRun(each)),
    ]),
    ...because(
      'In a reference, a tap after a play goes on from the runners and outs that are drawn.',
      [/^a diamond after a play$/, /^scene\.2\..*\.state\.bases$/, '1-3', '-23'],
      [/^a diamond after a play$/, /^scene\.2\..*\.state\.outs$/, 0, 1],
    ),
    ...because('A row of text says nothing of the play, so it has no scorebook line.', [
      /resolve: (a chart on paper|weather|plain English)/,
      /\.scoring\.line$/,
      'No play',
      '',
    ]),
    ...because(
      'A runner who moves with the batter still up makes a play, and nobody bats him in.',
      [/runners only, roll 1/, /\.scoring\.line$/, 'No play', 'Advance'],
      [/runners only, roll 1/, /\.scoring\.rbi$/, 1, 0],
      [/runners only, roll 2/, /\.scoring\.line$/, 'No play', 'SB'],
    ),
    ...because('A strikeout bats nobody in.', [/resolve: a run on a strikeout/, /\.scoring\.rbi$/, 1, 0]),
    ...because(
      'A runner who is picked off, or thrown out on a wild pitch, is not caught stealing.',
      [/runners only, roll [45]/, /\.moves\.0\.how$/, 'caught-stealing', 'tag'],
      [/runners only, roll 4/, /\.scoring\.line$/, 'CS', 'PK'],
      [/runners only, roll 5/, /\.scoring\.line$/, 'CS', 'WP, out at second'],
    ),
    ...because(
      'It is no hit when a runner is forced out, and the line of a hit left out a runner who was tagged.',
      [/outs on a hit, roll 1/, /\.scoring\.(result|line)$/, '1B', 'FC'],
      [/outs on a hit, roll 4/, /\.scoring\.line$/, '1B', '1B, out at third'],
    ),
  ],
  c514689: [
    ...because('A chart that is read today is of version 3.', [
      /parseChart|house chart/,
      /\.chart\.version$/,
      2,
      3,
    ]),
    ...because('Results that are text are listed under any heading but Note.', [
      /parseChart: weather/,
      /\.unread$/,
      [],
      (now) => now.length === 2,
    ]),
    ...because('A row is named in its author’s words, so its text need not repeat them.', [
      /sheetOf: two tables/,
      /\.rows\.\d\.text$/,
      isText,
      '',
    ]),
    ...because('What a row says is given whole, so that a key can name it.', [
      /readingsOf: hit and run/,
      /\.written$/,
      isText,
      (now) => now.startsWith('Batter: '),
    ]),
    ...because(
      'A game is saved in version 3, which adds to version 2, and is encoded as `g3.` text.',
      [/game/, /\.version$/, 2, 3],
      [/encodeGame/, /^encodeGame$/, (was) => was.startsWith('g2.'), (now) => now.startsWith('g3.')],
    ),
    ...NEXT_PLAY,
    ...because(
      'With no other table to go to, a lead is text, as it first was.',
      [/parseChart: a chart on paper/, /\.status$/, 'invalid', 'ok'],
      [/parseChart: a chart on paper/, /\.(field|message)$/, isText, undefined],
    ),
    ...because(
      'A table that is followed by a legend rolls, as it first did.',
      [/with a legend/, /^scene\.0\.fired$/, (was) => typesOf(was) === 'error', []],
      [/with a legend/, /^scene\.1\.step$/, 'barred by an error', undefined],
      [/with a legend/, /^scene\.1\.fired$/, [], (now) => typesOf(now) === 'change roll play'],
    ),
    ...because(
      'An error in the Batter column puts him on base whatever the title, as it first did.',
      [ERROR_IN_A_STEAL, /\.moves\.1\.to$/, 0, 1],
      [ERROR_IN_A_STEAL, /(resolve|result)\.bases$/, '--3', '1-3'],
      [ERROR_IN_A_STEAL, /\.scoring\.result$/, null, 'E'],
      [ERROR_IN_A_STEAL, /\.scoring\.atBat$/, false, true],
      [ERROR_IN_A_STEAL, /\.scoring\.line$/, 'SB, E', 'E'],
      [ERROR_IN_A_STEAL, /\.carry$/, {}, null],
    ),
  ],
};
