import { SourceMap } from 'node:module';
import { rollup } from 'rollup';
import { escapeForAnyPage } from '../../rollup.config.mjs';
import { gzippedSize } from './gzip.js';

const moduleName = (source = '(wrapper)') =>
  source.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? source.replace(/^(\.\.\/)+/, '');

/** Each module's minified bytes in a script, and the gzipped bytes that would go with it. */
export async function sizeByModule(script) {
  const bundle = await rollup(script);
  // Escaping would shift the code away from its source map.
  const plugins = script.output.plugins.filter((plugin) => plugin !== escapeForAnyPage);
  const { output } = await bundle.generate({ ...script.output, plugins, sourcemap: 'hidden' });
  const [{ code, map }] = output;

  const sourceMap = new SourceMap(map);
  const characters = code.split('\n').flatMap((line, row) =>
    `${line}\n`.split('').map((text, column) => ({
      text,
      owner: moduleName(sourceMap.findEntry(row, column).originalSource),
    })),
  );
  const whole = gzippedSize(code);
  const sizes = [...new Set(characters.map(({ owner }) => owner))].map((name) => {
    const rest = characters.filter(({ owner }) => owner !== name).map(({ text }) => text);
    return [name, { minified: characters.length - rest.length, gzipped: whole - gzippedSize(rest.join('')) }];
  });
  return Object.fromEntries(sizes.sort(([, a], [, b]) => b.gzipped - a.gzipped));
}
