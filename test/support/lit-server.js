import { execFileSync } from 'node:child_process';
import { packedBuild } from '../../scripts/lib/pack.js';

const program = (setting) => `
  import { readFileSync } from 'node:fs';
  import { LitElementRenderer, render } from '${import.meta.resolve('@lit-labs/ssr')}';
  import { unsafeHTML } from 'lit/directives/unsafe-html.js';
  import 'smallball';
  LitElementRenderer.renderOptions.push(() => (${JSON.stringify(setting)}));
  const pieces = JSON.parse(readFileSync(0, 'utf8'));
  console.log(JSON.stringify(pieces.map((markup) => [...render(unsafeHTML(markup))].join(''))));`;

/** Each piece of markup as Lit's renderer writes it with the packed build, in a process with no browser's globals. */
export async function renderOnServer(pieces, setting = {}) {
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program(setting)], {
    cwd: (await packedBuild()).project,
    input: JSON.stringify(pieces),
    maxBuffer: Infinity,
  });
  return JSON.parse(output);
}
