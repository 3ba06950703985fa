// npm test [-- <step, test file or folder>...]
import { installMissingDependencies } from './lib/dependencies.js';

await installMissingDependencies();
const { isCi, provide } = await import('./lib/programs.js');
const { selectSteps } = await import('./lib/select-steps.js');

const outcomes = [];
const record = (status, name, detail) => outcomes.push({ status, name, detail });
const skip = (name, reason) => record(isCi ? 'FAILED' : 'skipped', name, reason);

async function runStep({ name, needsBuild, programs = [], files, run }) {
  if (needsBuild && !outcomes.some((outcome) => outcome.name === 'build' && outcome.status === 'passed')) {
    return skip(name, 'the build failed');
  }
  if (files?.length === 0) return skip(name, 'it has no test files');

  console.log(`\n== ${name} ==`);
  const start = performance.now();
  try {
    for (const missing of await provide(programs)) {
      skip(name, `${missing.name} was not found (on Debian: ${missing.debianPackages.join(', ')})`);
    }
    await run(files);
    record('passed', name, `${((performance.now() - start) / 1000).toFixed(1)} s`);
  } catch (error) {
    record('FAILED', name, error.message);
  }
}

try {
  for (const step of selectSteps(process.argv.slice(2))) await runStep(step);
} catch (error) {
  record('FAILED', 'arguments', error.message);
}

console.log();
for (const { status, name, detail } of outcomes)
  console.log(`${status.padEnd(8)} ${name.padEnd(10)} ${detail}`);
if (outcomes.some(({ status }) => status === 'FAILED')) process.exitCode = 1;
