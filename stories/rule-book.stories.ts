import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { withControls } from './controls.js';

export default { title: 'Rule book', ...withControls('rule-book') } satisfies Meta;

export const Payoff: StoryObj = { args: { ruleset: 'payoff' } };

export const Classic: StoryObj = { args: { ruleset: 'classic', bases: '12-' } };

export const BadAttribute: StoryObj = { args: { ruleset: 'cricket' }, tags: ['error'] };
