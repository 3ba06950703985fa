import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { withControls } from './controls.js';
import { afterPlays, inGame, SMALL_BALL_INNING } from './plays.js';

export default { title: 'Play log', ...withControls('play-log') } satisfies Meta;

export const Default: StoryObj = {};

export const AfterARun: StoryObj = { decorators: [inGame('---')], play: afterPlays(...SMALL_BALL_INNING) };

export const Readonly: StoryObj = { ...AfterARun, args: { readonly: true } };
