import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { withControls } from './controls.js';
import { afterPlays, SMALL_BALL_INNING } from './plays.js';

const ELEMENTS = html`
  <diamond-view></diamond-view>
  <bunt-chart compact></bunt-chart>
  <dice-roller></dice-roller>
  <play-log></play-log>
`;

export default { title: 'Baseball game', ...withControls('baseball-game', ELEMENTS) } satisfies Meta;

export const Default: StoryObj = { args: { bases: '1--', 'bunt-grade': 'B' } };

export const AtTheTable: StoryObj = { args: { controls: true }, play: afterPlays(...SMALL_BALL_INNING) };

export const Classic: StoryObj = { args: { ruleset: 'classic', bases: '12-', outs: '1' } };

export const Reference: StoryObj = { args: { mode: 'reference', bases: '1--' } };

export const BadAttribute: StoryObj = { args: { outs: '3' }, tags: ['error'] };
