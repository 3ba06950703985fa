import { dsvFormat } from 'd3-dsv';
import { INPUTS } from '../../core/model/inputs.js';
import { invalid, type Invalid } from '../../core/model/invalid.js';
import { isSameJson, keysOf, pickDefined } from '../../core/model/values.js';
import { abbreviateFielder, nameFielder, placeOfFielder } from '../../core/text/fielders.js';
import { listValues, quote } from '../../core/text/messages.js';
import { plain } from '../../core/text/words.js';
import { INPUT_OF } from './ratings.js';
import {
  fillLineup,
  LONGEST_NAME,
  ONE_TO_NINE,
  PITCHER,
  RATINGS,
  UNNAMED_TEAMS,
  type Player,
  type Rating,
  type Team,
} from '../model/teams.js';

const MAX_PLAYERS = 60;
const MAX_LENGTH = 20_000;

export const RATING_NAMES: Record<Rating, string> = { run: 'RUN', dp: 'DP', bunt: 'bunt', e: 'E' };

/** The headings that a spreadsheet may give each column. Without headings the columns are in this order. */
const HEADINGS: Record<keyof Player, string[]> = {
  name: ['name', 'player', 'player name', 'batter'],
  position: ['pos', 'position'],
  run: ['run', 'speed'],
  dp: ['dp'],
  bunt: ['bunt', 'bunt grade'],
  e: ['e', 'error'],
};

export const abbreviatePosition = (position: Player['position']): string =>
  typeof position === 'number' ? abbreviateFielder(position) : (position ?? '');

/** Of several, such as `2B/SS`, the first is where he plays. */
function readPosition(cell: string): Player['position'] {
  const [text = ''] = plain(cell).split('/');
  if (text === 'dh' || text === 'designated hitter') return 'DH';
  if (text === 'sp' || text === 'rp') return PITCHER;
  return ONE_TO_NINE.find((position) => {
    const place = placeOfFielder(position);
    const spellings = [
      `${position}`,
      plain(abbreviateFielder(position)),
      place,
      `${place} base`,
      `${place} field`,
    ];
    return spellings.includes(text) || nameFielder(position) === `the ${text}`;
  });
}

const isBlank = (cell: string) => /^[-?]?$/.test(plain(cell));
/** These say that a player has no one position yet. */
const isRoving = (cell: string) => /^(of|if|ph|pr|ut|util)$/.test(plain(cell));

/** On a line with no commas, the name runs up to the position. */
function splitAtPosition(line: string): string[] {
  const words = line.split(/\s+/);
  const isNumberInName = (index: number) => words[index - 1] === 'No.';
  const at = words.findIndex(
    (word, index) => index > 0 && !isNumberInName(index) && (readPosition(word) || isRoving(word)),
  );
  return at < 0 ? [line] : [words.slice(0, at).join(' '), ...words.slice(at)];
}

function splitLine(line: string): string[] {
  const delimiter = ['\t', ';', ','].find((each) => line.includes(each));
  const cells = delimiter
    ? dsvFormat(delimiter).parseRows(line)[0]
    : splitAtPosition(line.trim().replace(/^\d+[.)]?\s+/, ''));
  return (cells ?? []).map((cell) => cell.replace(/\s+/g, ' ').trim());
}

/** The player, or what is wrong with him. */
function readPlayer(cells: Partial<Record<keyof Player, string>>): Player | string {
  const name = cells.name?.replace(/^\d+[.)]\s+/, '') ?? '';
  if (!name || name.length > LONGEST_NAME) return `give a name of at most ${LONGEST_NAME} characters`;
  const { position: place = '' } = cells;
  const position = readPosition(place);
  if (!position && !isBlank(place) && !isRoving(place))
    return `${quote(place)} is not a position: use P, C, 1B, 2B, 3B, SS, LF, CF, RF or DH`;
  const player: Player = { name, ...(position && { position }) };
  for (const rating of RATINGS) {
    const cell = cells[rating] ?? '';
    const { values } = INPUTS[INPUT_OF[rating]];
    const value = values.find((each) => plain(`${each}`) === plain(cell) || each === Number(cell || NaN));
    if (value !== undefined) Object.assign(player, { [rating]: value });
    else if (!isBlank(cell))
      return `${RATING_NAMES[rating]} cannot be ${quote(cell)}: use ${listValues(values)}`;
  }
  return player;
}

/** The first nine bat. A pitcher is among them only on a full card with no designated hitter. */
function arrange(name: string, players: Player[]): Team {
  const isPitcher = ({ position }: Player) => position === PITCHER;
  const hasDesignatedHitter = players.slice(0, 10).some(({ position }) => position === 'DH');
  const batting = players.length < 9 || hasDesignatedHitter ? undefined : players.slice(0, 9).find(isPitcher);
  const batters = players.filter((player) => player === batting || !isPitcher(player));
  const pitchers = players.filter(isPitcher);
  // A second line for a pitcher who bats gives his ratings on the mound.
  const pitcher = pitchers.findLast((each) => each.name === pitchers[0]?.name) ?? UNNAMED_TEAMS.away.pitcher;
  const bench = batters.slice(9);
  const bullpen = pitchers.filter((each) => each.name !== pitcher.name);
  return fillLineup({
    name,
    lineup: batters.slice(0, 9),
    pitcher,
    ...(bench.length > 0 && { bench }),
    ...(bullpen.length > 0 && { bullpen }),
  });
}

/** Reads a team that was typed or pasted, one player to a line. */
export function parseTeam(name: string, text: string): Team | Invalid {
  const fault = (message: string) => invalid('lineup', message);
  if (text.length > MAX_LENGTH)
    return fault(`That is too long for a team, which has at most ${MAX_PLAYERS} players.`);
  let columns: (keyof Player | undefined)[] | undefined;
  const players: Player[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const cells = splitLine(line);
    if (cells.every(isBlank)) continue;
    const headings = cells.map((cell) =>
      keysOf(HEADINGS).find((column) => HEADINGS[column].includes(plain(cell))),
    );
    if (players.length === 0 && headings.includes('name') && cells.length > 1) {
      columns = headings;
      continue;
    }
    const isNumbered = /^\d*\.?$/.test(cells[0] ?? '') && cells.length > 1;
    const order = columns ?? [...(isNumbered ? [undefined] : []), ...keysOf(HEADINGS)];
    const player = readPlayer(Object.fromEntries(cells.map((cell, column) => [order[column], cell])));
    if (typeof player === 'string') return fault(`Line ${index + 1}: ${player}.`);
    if (player.position !== PITCHER && players.some((other) => other.name === player.name))
      return fault(
        `Line ${index + 1}: ${player.name} is listed twice. Tell two players apart by an initial.`,
      );
    players.push(player);
  }
  if (players.length > MAX_PLAYERS) return fault(`A team has at most ${MAX_PLAYERS} players.`);
  const team = arrange(name, players);
  const names = team.lineup.map((player) => player.name);
  const twice = names.find((each, index) => names.indexOf(each) !== index);
  return twice ? fault(`${twice} would bat twice in the order. Give one of the two another name.`) : team;
}

function formatPlayer(player: Player): string {
  const name = /[",;\t]/.test(player.name) ? `"${player.name.replaceAll('"', '""')}"` : player.name;
  const cells = [name, abbreviatePosition(player.position), ...RATINGS.map((rating) => player[rating] ?? '')];
  const line = cells.join(', ').replace(/(, )+$/, '');
  // A name that stands alone must not be taken for a name and a position.
  return isSameJson(splitLine(line), [player.name]) || line !== name ? line : `${line},`;
}

/** A team as `parseTeam` reads it. */
export function formatTeam({ lineup, pitcher, bench = [], bullpen = [] }: Team): string {
  const onMound = (player: Player) => formatPlayer(pickDefined({ ...player, position: PITCHER }));
  const order = lineup.map((player) =>
    (player.name === pitcher.name && !player.position ? onMound : formatPlayer)(player),
  );
  const starter = order.includes(onMound(pitcher)) ? [] : [onMound(pitcher)];
  const reserves = bench.filter(({ position }) => position !== PITCHER).map(formatPlayer);
  return [...order, ...starter, ...reserves, ...bullpen.map(onMound)].join('\n');
}
