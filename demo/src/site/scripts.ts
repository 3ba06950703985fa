import type { Invalid } from 'smallball/core';
import { loadScript } from './dom.js';
import { invalid } from './problem.js';

/** The text of each script by its path. The build writes it as a script, since a page on `file://` cannot fetch. */
declare const smallballSources: Record<string, string>;

async function fromDisk(path: string): Promise<string | undefined> {
  await loadScript('build/smallball-source.js');
  return smallballSources[path];
}

async function fromServer(path: string): Promise<string | undefined> {
  const response = await fetch(`build/${path}`);
  return response.ok ? response.text() : undefined;
}

/** WordPress rewrites the text of a script, and Nunjucks reads it as a template. Neither touches an address. */
export const asDataAddress = (script: string): string => `data:text/javascript;base64,${btoa(script)}`;

const loaded = new Map<string, string | Invalid | undefined>();

/** The text of one of the build's scripts. Until that has come it is undefined, and `onLoad` is called when it has. */
export function scriptText(path: string, onLoad: () => void): string | Invalid | undefined {
  if (!loaded.has(path)) {
    loaded.set(path, undefined);
    const settle = (text?: string) => {
      loaded.set(path, text ?? invalid('source', `build/${path} could not be loaded. Reload this page.`));
      onLoad();
    };
    (location.protocol === 'file:' ? fromDisk : fromServer)(path).then(settle, () => settle());
  }
  return loaded.get(path);
}
