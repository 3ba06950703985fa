import { createRequire } from 'node:module';

/** MDN's table of the version in which each browser gained each feature. */
export const features = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = { safari: '16.4', safari_ios: '16.4', chrome: '111', firefox: '115' };

/** A version is a number, a bound such as `≤15`, `preview`, or false. */
const isBy = (version, oldest) =>
  /\d/.test(version) && version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

const worksIn = (statement, oldest) =>
  !statement.flags &&
  !statement.prefix &&
  !statement.alternative_name &&
  isBy(statement.version_added, oldest) &&
  !isBy(statement.version_removed, oldest);

/** Says which of the oldest browsers lack a feature. Nothing is said of one that all have, or that MDN does not list. */
export function whoLacks(name, feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const lacking = Object.entries(OLDEST)
    .filter(([browser, oldest]) => ![support[browser] ?? []].flat().some((each) => worksIn(each, oldest)))
    .map(([browser, oldest]) => `${features.browsers[browser].name} ${oldest}`);
  return lacking.length > 0 ? [`${name} is not in ${lacking.join(', ')}.`] : [];
}
