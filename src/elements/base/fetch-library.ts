import { page, shareLibrary } from './page.js';

// In an app, a chart shows a link to any other chart. The bundler keeps those in a chunk of their own.

page.fetchLibrary ??= async () => shareLibrary((await import('../../core/library.js')).FULL_LIBRARY);
