/** The fields whose wording may change, by the end of their path. Each must still say something. */
const PROSE = [
  /\.(summary|message|title|needs|readBy|meaning)$/,
  /\.(steps|notes|rows)\.\d+\.text$/,
  /\.(input|(choices|games|bases|readings)\.\d+)\.label$/,
  /\.(assumptions|table\.notes)\.\d+$/,
  /\.(table\.key|error)$/,
  /^describeSituation$/,
];

/** These hold words in one chart, and rolls or codes in another. Only words may change. */
const WORDS_OR_CODES = /\.(heading|rows\.\d+\.(name|label|cells\.\d+)|columns\.\d+\.label)$/;

const isProse = (path, text) =>
  PROSE.some((field) => field.test(path)) || (WORDS_OR_CODES.test(path) && /[a-z]{2}/.test(text));

/** A key that is added to one of these is another value, and not a new field. */
const MAPS = /\.(inputs|carry|rulings)$/;

const kindOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
const isSaid = (value) => typeof value === 'string' && value.trim() !== '';

/** Where `now` differs from `was`, other than by an added field or by wording. Lists of unequal length differ whole. */
export function differences(was, now, path) {
  const whole = [{ path, was, now }];
  if (kindOf(was) !== kindOf(now)) return whole;
  if (kindOf(was) === 'array' && was.length !== now.length) return whole;
  if (was !== null && typeof was === 'object') {
    const keys = Object.keys(MAPS.test(path) ? { ...was, ...now } : was);
    return keys.flatMap((key) => differences(was[key], now[key], `${path}.${key}`));
  }
  const isReworded = isSaid(was) && isSaid(now) && isProse(path, was);
  return was === now || isReworded ? [] : whole;
}

/** Whether a listed difference is this one. Its `was` and `now` are each the value, or a test of it. */
function covers(listed, found) {
  const fits = (side) =>
    typeof listed[side] === 'function'
      ? listed[side](found[side], found)
      : JSON.stringify(listed[side]) === JSON.stringify(found[side]);
  return listed.cases.test(found.name) && listed.path.test(found.path) && fits('was') && fits('now');
}

const brief = (value) => `${JSON.stringify(value)}`.slice(0, 200);

/** A line for each difference that is not listed, and for each listed one that was not found. */
export const faults = (found, list) => [
  ...found
    .filter((difference) => !list.some((listed) => covers(listed, difference)))
    .map(({ name, path, was, now }) => `${name}: ${path} was ${brief(was)}, and is ${brief(now)}`),
  ...list
    .filter((listed) => !found.some((difference) => covers(listed, difference)))
    .map(({ path, reason }) => `Listed, but no longer occurs at ${path}: ${reason}`),
];
