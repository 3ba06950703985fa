import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { withControls } from './controls.js';
import { afterPlays, inGame } from './plays.js';

export default { title: 'Diamond view', ...withControls('diamond-view') } satisfies Meta;

export const Default: StoryObj = {};

export const Loaded: StoryObj = { args: { bases: '123', outs: '2' } };

export const Readonly: StoryObj = { args: { bases: '1-3', outs: '1', readonly: true } };

export const AfterADoublePlay: StoryObj = {
  decorators: [inGame('1-3')],
  play: afterPlays({
    chart: 'payoff/ground-out',
    inputs: { fielder: 6, twoD6: 5, batterDp: 7, pitcherDp: 8 },
  }),
};

export const OnADarkPage: StoryObj = { ...Loaded, globals: { page: 'dark' } };

export const AmbiguousBases: StoryObj = { args: { bases: '101' }, tags: ['error'] };
