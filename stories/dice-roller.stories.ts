import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { withControls } from './controls.js';
import { inGame } from './plays.js';

export default { title: 'Dice roller', ...withControls('dice-roller') } satisfies Meta;

export const Default: StoryObj = {};

export const Rolled: StoryObj = {
  args: { dice: '3d6', seed: 'stories' },
  async play({ canvasElement, userEvent }) {
    const roller = canvasElement.querySelector('dice-roller')!;
    await roller.updateComplete;
    await userEvent.click(roller.shadowRoot!.querySelector('button')!);
  },
};

export const Percentile: StoryObj = { ...Rolled, args: { dice: 'd100', seed: 'stories' } };

export const BesideAChart: StoryObj = {
  decorators: [inGame('1--', html`<bunt-chart bunt-grade="B" compact></bunt-chart>`)],
};

export const UnknownDice: StoryObj = { args: { dice: 'd7' }, tags: ['error'] };
