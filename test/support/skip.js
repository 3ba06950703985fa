import { isCi, programs } from '../../scripts/lib/programs.js';

/** A value for a test's `skip` option. In CI nothing is skipped, so a missing program fails the test. */
export function skipWithout(key) {
  const program = programs[key];
  return !isCi && !program.find() && `${program.name} was not found`;
}
