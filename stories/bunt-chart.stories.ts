import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { withControls } from './controls.js';
import { recorded } from './plays.js';

export default { title: 'Bunt chart', ...withControls('bunt-chart') } satisfies Meta;

export const Default: StoryObj = {};

export const GradeKnown: StoryObj = { args: { bases: '12-', 'bunt-grade': 'B' } };

export const Classic: StoryObj = { args: { ruleset: 'classic' } };

export const BuntForAHit: StoryObj = { args: { chart: 'payoff/bunt-for-hit' } };

export const DoublePlay: StoryObj = {
  args: {
    play: recorded({
      chart: 'payoff/sacrifice',
      bases: '12-',
      outs: 0,
      inputs: { buntGrade: 'F', d100: 10 },
    }),
  },
};

export const NotAllowed: StoryObj = { args: { chart: 'payoff/sacrifice', bases: '--3' } };

export const Compact: StoryObj = { args: { compact: true, 'bunt-grade': 'A' } };

export const Readonly: StoryObj = { args: { readonly: true } };

export const OnADarkPage: StoryObj = { ...DoublePlay, globals: { page: 'dark' } };

export const InASidebar: StoryObj = { ...GradeKnown, globals: { page: 'sidebar' } };

export const OwnColours: StoryObj = { args: { '--smallball-accent': '#7a1f5c', '--smallball-radius': '0' } };

export const BadAttribute: StoryObj = { args: { 'bunt-grade': 'E' }, tags: ['error'] };
