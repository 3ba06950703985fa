import type { Preview } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../../src/index.js';
import './page.css';

export default {
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen', controls: { expanded: true } },
  globalTypes: {
    page: {
      description: 'The page around the element',
      toolbar: { icon: 'mirror', items: ['light', 'dark', 'sidebar'], dynamicTitle: true },
    },
  },
  initialGlobals: { page: 'light' },
  decorators: [(story, { globals }) => html`<div class="page ${globals.page}">${story()}</div>`],
} satisfies Preview;
