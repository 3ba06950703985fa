import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { withControls } from './controls.js';
import { recorded } from './plays.js';

export default { title: 'Out chart', ...withControls('out-chart') } satisfies Meta;

export const Default: StoryObj = {};

export const DoublePlay: StoryObj = {
  args: {
    play: recorded({
      chart: 'payoff/ground-out',
      bases: '1-3',
      outs: 0,
      inputs: { fielder: 6, twoD6: [1, 4], batterDp: 7, pitcherDp: 8 },
    }),
  },
};

export const FlyOut: StoryObj = { args: { chart: 'payoff/fly-out', bases: '--3', outs: '1' } };

export const Collapsed: StoryObj = { args: { collapsed: true } };

export const ClassicHasNone: StoryObj = { args: { ruleset: 'classic' } };
