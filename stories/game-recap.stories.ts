import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import tabletop from '../test/fixtures/games/version-2-encoded-tabletop.json';
import { withControls } from './controls.js';

const FALLBACK = html`<p>Final: White Sox 7, Athletics 4</p>`;

export default {
  title: 'Game recap',
  ...withControls('game-recap', FALLBACK),
  args: { game: tabletop.text },
} satisfies Meta;

export const Default: StoryObj = {};

export const OnAChartPlay: StoryObj = { args: { at: '42' } };

export const CutOff: StoryObj = { args: { game: tabletop.text.slice(0, 900) }, tags: ['error'] };
