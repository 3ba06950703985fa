import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { withControls } from './controls.js';

function tableOf(...rows: string[][]) {
  const row = (cells: string[]) =>
    html`<tr>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<table>
    ${rows.map(row)}
  </table>`;
}

const HEADER = ['Roll', 'Batter', 'Runner on 1st', 'Note'];
const HIT_AND_RUN = tableOf(
  HEADER,
  ['2-3', 'out', 'out', 'Lined into a double play'],
  ['4-9', 'out', 'advances', ''],
  ['10-12', 'single', 'to 3rd', ''],
);
const WITH_A_GAP = tableOf(HEADER, ['2-6', 'out', 'advances', ''], ['8-12', 'single', 'to 3rd', '']);
const WEATHER = tableOf(
  ['Roll', 'Note'],
  ['1-4', 'Clear skies'],
  ['5', 'Wind blowing out'],
  ['6', 'Rain delay'],
);

export default {
  title: 'House chart',
  ...withControls('house-chart', HIT_AND_RUN),
  args: { name: 'Hit and run (house rule)', dice: '2d6', 'allowed-bases': '1--', 'max-outs': 1 },
} satisfies Meta;

export const Default: StoryObj = {};

export const NotAllowed: StoryObj = { args: { outs: '2' } };

export const OnlyText: StoryObj = {
  render: withControls('house-chart', WEATHER).render,
  args: { name: 'Weather', dice: 'd6', 'allowed-bases': undefined, 'max-outs': undefined },
};

export const GapInTheRolls: StoryObj = {
  render: withControls('house-chart', WITH_A_GAP).render,
  tags: ['error'],
};
