import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { withControls } from './controls.js';
import { recorded } from './plays.js';

export default { title: 'Squeeze resolver', ...withControls('squeeze-resolver') } satisfies Meta;

export const Default: StoryObj = {};

export const Classic: StoryObj = { args: { ruleset: 'classic', bases: '123' } };

export const RunScores: StoryObj = {
  args: {
    play: recorded({
      chart: 'payoff/squeeze',
      bases: '--3',
      outs: 1,
      inputs: { d100: 60, twoD6: [2, 3], runner3Run: 8 },
    }),
  },
};

export const MissedOnASuicide: StoryObj = {
  args: { play: recorded({ chart: 'payoff/squeeze', bases: '1-3', outs: 0, inputs: { d100: 90 } }) },
};

export const NobodyOnThird: StoryObj = { args: { bases: '1--' } };

export const CutOffLink: StoryObj = { args: { play: 'v1~payoff.squeeze~xx3' }, tags: ['error'] };
