import { INPUTS } from '../../core/model/inputs.js';
import { invalid, type Invalid } from '../../core/model/invalid.js';
import { isAmong } from '../../core/model/values.js';
import { listValues, notAccepted, quote } from '../../core/text/messages.js';
import { plain } from '../../core/text/words.js';
import { LONGEST_NAME, PITCHER, RATINGS, type Player, type Team } from '../model/teams.js';
import { arrange, type Listed } from './arrange.js';
import {
  BOX_SCORE,
  columnOf,
  headingsIn,
  isFigure,
  isTitle,
  nameIn,
  NO_PLAYER,
  SECTIONS,
  unfold,
  type Section,
} from './headings.js';
import { cellsOf, isBlank, readLooseLine, readNameCell, type PlayerLine } from './player-line.js';
import { readPosition, SHORT_POSITION } from './positions.js';
import { INPUT_OF, RATING_NAMES, readOwnRating } from './ratings.js';

export const MAX_PLAYERS = 60;
const MAX_LENGTH = 20_000;
const LONGEST_LINE = 1000;

/** What is left of a line that was not understood: no letter, a position, brackets, or figures among the words. */
const NOT_A_NAME = RegExp(
  `^\\P{L}*$|^${SHORT_POSITION}$|\\b[123]B\\b|[:\\t]|[(,] ?\\d|\\d[./]\\d| \\d+[.)]? `,
  'u',
);
const ONE_TO_A_LINE = 'give one player to a line, as in Sam Leadoff, RF';

const indentOf = (line: string) => line.search(/[^ \xa0]/);
/** A line under headings, and the headings of its values. */
function readUnder(headings: string[], cells: string[]): [PlayerLine, string[]] {
  const others = headings.filter((heading) => !isAmong(['name', 'position', 'place'], columnOf(heading)));
  if (cells.length < 2) return [readNameCell(cells[0] ?? ''), others];
  // With a cell too many, a comma in the name has parted it, or the lines are numbered.
  if (cells.findLastIndex(Boolean) >= headings.length) return [readLooseLine(cells), others];
  const under = (column: string) => cells[headings.findIndex((heading) => columnOf(heading) === column)];
  const read = readNameCell(under('name') ?? '');
  const values = cells.filter((_, i) => others.includes(headings[i] ?? ''));
  return [
    {
      name: read.name,
      position: under('position') || read.position,
      values,
    },
    others,
  ];
}

/** The player, or what is wrong with him. */
function readPlayer(
  { name, position: place = '', values }: PlayerLine,
  headings: readonly string[],
): Player | string {
  if (!name || name.length > LONGEST_NAME) return `give a name of at most ${LONGEST_NAME} characters`;
  if (NOT_A_NAME.test(name)) return `${quote(name)} is not only a name: ${ONE_TO_A_LINE}`;
  const position = readPosition(place);
  if (position === undefined && !isBlank(place))
    return `${quote(place)} is not a position: use P, C, 1B, 2B, 3B, SS, LF, CF, RF or DH`;
  const player: Player = { name, ...(position && { position }) };
  for (const [i, cell] of values.entries()) {
    const heading = headings[i];
    if (isBlank(cell)) continue;
    if (!heading)
      return `${quote(cell)} has no column: put a line of headings first, such as Name, Pos, Speed`;
    const rating = columnOf(heading);
    if (!isAmong(RATINGS, rating)) {
      if (Math.max(cell.length, heading.length) > LONGEST_NAME)
        return `a rating has at most ${LONGEST_NAME} characters`;
      player.ratings = { ...player.ratings, [heading]: readOwnRating(cell) };
      continue;
    }
    const accepted = INPUTS[INPUT_OF[rating]].values;
    const value = accepted.find((each) => plain(`${each}`) === plain(cell) || each === Number(cell));
    if (value === undefined && /\p{L}{2}/u.test(cell))
      return `${quote(cell)} is not a rating: ${ONE_TO_A_LINE}`;
    if (value === undefined)
      return `${RATING_NAMES[rating]} cannot be ${quote(cell)}: use ${listValues(accepted)}`;
    Object.assign(player, { [rating]: value });
  }
  return player;
}

/**
 * Reads a team that was typed or pasted, one player to a line. `skipped` names the lines and columns that were passed
 * over. The team is called `name` unless the text has a title.
 */
export function readTeam(
  text: string,
  name = 'Team',
): { status: 'ok'; team: Team; skipped: string[] } | Invalid {
  if (typeof text !== 'string') return notAccepted('text', text, 'a team as text, one player to a line');
  if (typeof name !== 'string') return notAccepted('name', name, 'the team’s name as text');
  const fault = (message: string) => invalid('lineup', message);
  const lines = text.replace('\ufeff', '').split(/\r\n?|\n/);
  if (text.length > MAX_LENGTH || lines.some((line) => line.length > LONGEST_LINE))
    return fault(`That is too long for a team, which has at most ${MAX_PLAYERS} players, one to a line.`);
  const top = lines.findIndex((line) => !cellsOf(line).every(isBlank));
  const title =
    top >= 0 &&
    isTitle(lines.slice(top)) &&
    cellsOf(lines[top]!)
      .join('')
      .replace(/^#+ |( (starting )?(lineup|roster))?:?$/gi, '');

  const listed: Listed[] = [];
  const skipped = new Set<string>();
  if (title) skipped.add(`Line ${top + 1}: ${quote(title)} is taken for the team’s name.`);
  let section: Section = 'lineup';
  let headings: string[] | undefined;
  const parts = lines.flatMap((whole, i) =>
    i === top && title !== false ? [] : unfold(whole).map((part) => [part, i + 1] as const),
  );
  for (const [part, line] of parts) {
    const cells = cellsOf(part);
    const [first = '', second] = cells.filter(Boolean);
    if (cells.every((cell) => /^[-=:?_* ]*$/.test(plain(cell)))) continue;
    const [named, heads] = [nameIn(SECTIONS, first), headingsIn(cells)];
    if (heads) {
      headings = heads;
      if (heads.some((heading) => /^(pitch|ip$)/i.test(heading))) section = 'pitchers';
      continue;
    }
    if (named && !second) {
      section = named;
      continue;
    }
    if (NO_PLAYER.test(first)) {
      skipped.add(`Line ${line}: ${quote(first)} is not a player.`);
      continue;
    }
    const [read, columns] = headings ? readUnder(headings, cells) : [readLooseLine(cells), RATINGS];
    const { values, isBoxStyle } = read;
    // The third of our ratings is a letter.
    const isBox = headings
      ? headings.some((heading) => BOX_SCORE.test(plain(heading)))
      : values.length > 0 &&
        values.every(isFigure) &&
        (values.length > 2 || (isBoxStyle && part.includes('\t')));
    const isRemark =
      !headings &&
      isBoxStyle &&
      cells.length === 1 &&
      values.some((value) => !/^([-?A-F]|\d+)$/i.test(value)) &&
      !values.some((value) => /^\d+[.)]$/.test(value));
    const isPassedOver = (heading = '') =>
      isRemark || (isBox && !(headings && isAmong(['run', 'dp', 'bunt'], columnOf(heading))));
    if (isBox)
      skipped.add(
        `${headings ? `The columns ${columns.filter(isPassedOver).join(', ')}` : 'The figures after the names'} are a box score’s, not ratings.`,
      );
    else if (isRemark) skipped.add(`Line ${line}: ${quote(values.join(' '))} is passed over.`);
    if (!read.position && /(?<!No\.) [1-9]$/.test(read.name))
      skipped.add('A number after a name is kept in it. For a position, put a comma between them.');
    const player = readPlayer(
      { ...read, values: values.map((value, i) => (isPassedOver(columns[i]) ? '' : value)) },
      columns,
    );
    if (typeof player === 'string') return fault(`Line ${line}: ${player}.`);
    if (section === 'pitchers' || section === 'bullpen') player.position = PITCHER;
    const namesake = listed.find((other) => other.player.name === player.name);
    const isBattingPitcher =
      player.position === PITCHER &&
      (namesake?.section !== section || (listed.length >= 9 && listed.indexOf(namesake) < 9));
    if (namesake && !isBattingPitcher)
      return fault(
        `Lines ${namesake.line} and ${line} both name ${player.name}. Is that one player, or two? Delete a line, or tell them apart by an initial.`,
      );
    const isIndented = indentOf(lines[line - 1]!) > indentOf(lines[(listed[0]?.line ?? line) - 1]!);
    const isSubstitute =
      (isBox && isIndented && section === 'lineup') ||
      /^p[hr]/i.test(read.position ?? '') ||
      /^[a-z]-\p{Lu}/u.test(first);
    listed.push({ player, line, section: isSubstitute ? 'bench' : section });
  }
  if (listed.length === 0) return fault('There is no player here. Give one to a line.');
  if (listed.length > MAX_PLAYERS) return fault(`A team has at most ${MAX_PLAYERS} players.`);
  const team = arrange((title || name).slice(0, LONGEST_NAME), listed);
  const names = team.lineup.map((player) => player.name);
  const twice = names.find((each, index) => names.indexOf(each) !== index);
  if (twice) return fault(`${twice} would bat twice in the order. Give one of the two another name.`);
  return { status: 'ok', team, skipped: [...skipped] };
}
