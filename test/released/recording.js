// A recording is a line of JSON that names what a release offered, and then a line for each case with its output.
// A case is a call of an export, or a scene: some markup, and steps that a reader or a program takes in it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readJson } from '../../scripts/lib/read-json.js';
import { root } from '../../scripts/lib/run.js';
import { drawn, part, press, typeInto } from '../support/page.js';
import { differences } from './compare.js';

export const RECORDINGS = join(root, 'test/fixtures/behaviour');

const EVENTS = ['smallball-play', 'smallball-roll', 'smallball-change', 'smallball-error'];

export function readRecording(file) {
  const [{ offered }, ...cases] = readFileSync(join(RECORDINGS, file), 'utf8')
    .trim()
    .split('\n')
    .map(JSON.parse);
  return { offered, cases };
}

/** The built package in `folder`, with a Playwright page that has loaded its `dist/smallball.js`. */
export async function openBuild(folder, page) {
  const { exports } = readJson(join(folder, 'package.json'));
  const modules = {};
  for (const entry of ['core', 'game', 'sheet']) {
    const file = exports[`./${entry}`];
    if (file) modules[entry] = await import(pathToFileURL(join(folder, file)));
  }
  await page.evaluate((types) => {
    for (const type of types) {
      addEventListener(type, ({ target, detail }) =>
        window.fired.push({ type, on: target.localName, detail: JSON.parse(JSON.stringify(detail)) }),
      );
    }
  }, EVENTS);
  return { folder, modules, page };
}

/** The names of all that must have a case. */
export async function offeredBy({ folder, modules, page }) {
  const { members } = readJson(join(folder, 'custom-elements.json'))
    .modules.flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === 'baseball-game');
  return [
    ...Object.entries(modules).flatMap(([entry, all]) => Object.keys(all).map((name) => `${entry}.${name}`)),
    ...(await page.evaluate(() => Object.keys(Smallball))).map((name) => `window.${name}`),
    ...members
      .filter(({ kind, readonly }) => kind === 'method' || readonly)
      .map(({ name }) => `element.${name}`),
    ...EVENTS,
  ];
}

export function withoutCase({ offered, cases }) {
  const tried = cases.flatMap(({ entry, call, steps, output }) =>
    steps
      ? [
          ...steps.map(({ use }) => `element.${use}`),
          ...output.flatMap(({ fired }) => fired.map(({ type }) => type)),
        ]
      : `${entry}.${call}`,
  );
  return offered.filter((name) => !tried.includes(name));
}

/** It also runs in the page, so it uses nothing from outside. `$bytes` and `$draws` stand for what JSON cannot hold. */
function callExport({ call, args }, exports = Smallball) {
  const revive = (arg) => {
    const draws = arg?.$draws && [...arg.$draws];
    return draws ? () => draws.shift() : arg?.$bytes ? new Uint8Array(arg.$bytes) : structuredClone(arg);
  };
  try {
    const value = args ? exports[call](...args.map(revive)) : exports[call];
    const output = typeof value === 'function' ? Array.from({ length: 5 }, () => value()) : value;
    return JSON.parse(JSON.stringify(output, (_, each) => (Number.isNaN(each) ? 'NaN' : each)));
  } catch ({ name, message }) {
    return { throws: name, message };
  }
}

/** What a reader does goes through parts, field names and button names. If those move, mend this, and no recording. */
async function takeStep(page, step) {
  const element = page.locator(step.on).first();
  const isReaders = step.roll || step.press || step.enter;
  if (isReaders && (await element.evaluate(({ error }) => error))) return 'barred by an error';
  if (step.roll) return part(element, 'roll').click();
  if (step.press) return press(element, step.press);
  if (step.enter) return typeInto(element, ...step.enter);
  const json = await element.evaluate((node, { set, assign, use, args }) => {
    if (set) node.setAttribute(...set);
    if (assign) Object.assign(node, assign);
    return use && JSON.stringify(args ? node[use](...args) : node[use]);
  }, step);
  return json && JSON.parse(json);
}

/** For the drawing of the markup and then each step: the events in order, and what a member of the element gave. */
async function playScene(page, { markup, steps }) {
  const heard = async () => {
    await drawn(page);
    return page.evaluate(() => window.fired.splice(0));
  };
  await page.evaluate((html) => {
    document.body.replaceChildren();
    history.replaceState(null, '', location.pathname);
    localStorage.clear();
    window.fired = [];
    document.body.innerHTML = html;
  }, markup);
  const output = [{ fired: await heard() }];
  for (const step of steps) {
    const given = await takeStep(page, step).catch(({ message }) => ({ failed: message }));
    output.push({ ...(given !== undefined && { [step.use ?? 'step']: given }), fired: await heard() });
    if (given?.failed) break;
  }
  return output;
}

export function outputOf({ modules, page }, each) {
  const { entry, call, args, steps } = each;
  if (steps) return playScene(page, each);
  return entry === 'window' ? page.evaluate(callExport, { call, args }) : callExport(each, modules[entry]);
}

/** Replays recorded cases on a build. A path starts with the export's name, or with `scene`. */
export async function differencesFrom(cases, build) {
  const found = [];
  for (const each of cases) {
    const now = await outputOf(build, each);
    for (const difference of differences(each.output, now, each.call ?? 'scene'))
      found.push({ name: each.name, ...difference });
  }
  return found;
}
