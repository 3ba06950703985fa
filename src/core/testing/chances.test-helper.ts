import assert from 'node:assert/strict';

export const near = (actual, expected, within = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);

/** The chance of the branches that pass a check; of all of them without one. */
export const chanceOf = (branches, check = () => true) =>
  branches.filter(check).reduce((sum, { chance }) => sum + chance, 0);
