import { relative, resolve, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { root } from './run.js';
import { steps } from './steps.js';

const isWithin = (file, path) => {
  const start = relative(root, resolve(process.env.INIT_CWD ?? '.', path)).replaceAll(sep, '/');
  return `${file}/`.startsWith(`${start}/`);
};

/** The steps, each with its test `files`, for arguments that name steps, test files or folders of them. */
export function selectSteps(args) {
  const all = steps.map((step) => ({
    ...step,
    files: step.tests && globSync(step.tests, { cwd: root }).sort(),
  }));
  if (args.length === 0) return all;

  const names = all.map((step) => step.name);
  const paths = args.filter((arg) => !names.includes(arg));
  const unknown = paths.find((path) => !all.some((step) => step.files?.some((file) => isWithin(file, path))));
  if (unknown !== undefined) {
    throw new Error(`"${unknown}" is not a test file, a folder of tests or a step (${names.join(', ')}).`);
  }

  const chosen = all.flatMap((step) => {
    const files = step.files?.filter((file) => paths.some((path) => isWithin(file, path)));
    if (files?.length) return { ...step, files };
    return args.includes(step.name) ? step : [];
  });
  const needsBuild = chosen.some((step) => step.needsBuild);
  return all.flatMap(
    (step) =>
      chosen.find(({ name }) => name === step.name) ?? (needsBuild && step.name === 'build' ? step : []),
  );
}
