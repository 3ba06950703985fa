import { relative, resolve, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { root } from './run.js';
import { steps } from './steps.js';

const isWithin = (file, path) => {
  const start = relative(root, resolve(process.env.INIT_CWD ?? '.', path)).replaceAll(sep, '/');
  return `${file}/`.startsWith(`${start}/`);
};

function named(all, args) {
  const names = all.map((step) => step.name);
  const paths = args.filter((arg) => !names.includes(arg));
  const unknown = paths.find((path) => !all.some((step) => step.files?.some((file) => isWithin(file, path))));
  if (unknown !== undefined) {
    throw new Error(`"${unknown}" is not a test file, a folder of tests or a step (${names.join(', ')}).`);
  }

  // A file that two browsers run goes to the everyday one, unless the other is named.
  const everyday = all.filter((step) => !step.onlyInAll).flatMap(({ files = [] }) => files);
  const chosen = all.flatMap((step) => {
    const isOwn = (file) => !step.onlyInAll || args.includes(step.name) || !everyday.includes(file);
    const files = step.files?.filter((file) => isOwn(file) && paths.some((path) => isWithin(file, path)));
    if (files?.length) return { ...step, files };
    return args.includes(step.name) ? step : [];
  });
  return all.flatMap(
    (step) =>
      chosen.find(({ name }) => name === step.name) ??
      (chosen.some(({ after }) => after === step.name) ? step : []),
  );
}

/** The steps, each with its test `files`, for `--all` or for arguments that name steps, test files or folders of them. */
export function selectSteps(args) {
  const all = steps.map((step) => ({
    ...step,
    files: step.tests && globSync(step.tests, { cwd: root }).sort(),
  }));
  if (args.includes('--all')) return { chosen: all, leftOut: [] };
  if (args.length > 0) return { chosen: named(all, args), leftOut: [] };
  return { chosen: all.filter((step) => !step.onlyInAll), leftOut: all.filter((step) => step.onlyInAll) };
}
