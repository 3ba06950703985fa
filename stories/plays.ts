import type { StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { encodePlay, rollDice, seededRandom, type Play } from '../src/core/index.js';

const rolled = (play: Play) => rollDice(play, seededRandom('stories'));

/** A `play` attribute, with any dice that were left out rolled. */
export const recorded = (play: Play): string => encodePlay(rolled(play));

/** A story's `play` function that records plays in its game, each from where the last one ended. */
export const afterPlays =
  (...plays: Pick<Play, 'chart' | 'inputs'>[]): StoryObj['play'] =>
  async ({ canvasElement }) => {
    const game = canvasElement.querySelector('baseball-game')!;
    await game.updateComplete;
    for (const play of plays) {
      const { status } = game.record(rolled({ ...play, bases: game.state.bases, outs: game.state.outs }));
      if (status !== 'done') throw new Error(`The story's ${play.chart} was not recorded: ${status}.`);
    }
  };

export const inGame =
  (bases: string, beside?: TemplateResult) =>
  (story: () => unknown): TemplateResult =>
    html`<baseball-game bases=${bases} seed="stories">${story()}${beside}</baseball-game>`;

export const SMALL_BALL_INNING = [
  { chart: 'basic/at-bat', inputs: { atBat: 'walk' } },
  { chart: 'payoff/sacrifice', inputs: { buntGrade: 'B', d100: 47 } },
  { chart: 'basic/at-bat', inputs: { atBat: 'double' } },
] as const;
