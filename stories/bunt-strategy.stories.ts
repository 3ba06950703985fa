import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { withControls } from './controls.js';

export default { title: 'Bunt strategy', ...withControls('bunt-strategy') } satisfies Meta;

export const Default: StoryObj = {};

export const ForOneRun: StoryObj = { args: { measure: 'score-chance', bases: '-2-', 'bunt-grade': 'B' } };

export const Squeeze: StoryObj = { args: { chart: 'payoff/squeeze', measure: 'score-chance' } };

export const BuntForAHit: StoryObj = { args: { chart: 'payoff/bunt-for-hit' } };

export const Classic: StoryObj = { args: { ruleset: 'classic' } };

export const OwnLeague: StoryObj = {
  args: {
    'baseline-name': 'a made-up league of weak hitters',
    baseline:
      '--- .25 .12 .04; 1-- .45 .25 .09; -2- .72 .44 .17; 12- .85 .52 .22; --3 1.05 .75 .2; 1-3 1.25 .85 .28; -23 1.45 1.05 .33; 123 1.6 1.1 .45',
  },
};

export const NeedsTheCards: StoryObj = { args: { chart: 'classic/squeeze' }, tags: ['error'] };
