import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { renderToString } from 'react-dom/server';
import { App, INNING } from './App.js';

export const body = renderToString(<App inning={collectResultSync(render(unsafeHTML(INNING)))} />);
