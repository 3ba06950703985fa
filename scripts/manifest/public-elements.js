import { basename, dirname } from 'node:path';
import { globSync } from 'tinyglobby';
import { root } from '../lib/run.js';
import { eventMap, exportsOf, memberType, typeText } from './program.js';

const isPublic = (member) =>
  (member.privacy ?? 'public') === 'public' && !member.static && member.name[0] !== '#';

/** Base classes are not exported, so what an element inherits is shown as its own. */
const asOwn = (items = []) => items.map(({ inheritedFrom, ...item }) => item);

function describe(tagName, declaration, symbol) {
  const members = asOwn(declaration.members)
    .filter(isPublic)
    .map((member) =>
      member.kind === 'field'
        ? { ...member, type: { text: typeText(memberType(symbol, member.name)) } }
        : member,
    );
  const attributes = asOwn(declaration.attributes).flatMap((attribute) => {
    if (!attribute.fieldName) return attribute;
    const field = members.find(({ name }) => name === attribute.fieldName);
    return field ? { ...attribute, type: field.type, description: field.description } : [];
  });
  const events = asOwn(declaration.events)
    .filter(({ name }) => name?.startsWith('smallball-'))
    .map((event) => ({ ...event, type: { text: typeText(memberType(eventMap, event.name)) } }));

  return {
    kind: 'class',
    name: declaration.name,
    tagName,
    customElement: true,
    description: declaration.description,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes,
    members,
    events,
    slots: asOwn(declaration.slots),
    cssParts: asOwn(declaration.cssParts),
    cssProperties: asOwn(declaration.cssProperties),
  };
}

/** Leaves one module for each element's entry, under its published path, with only what is public. */
export const publicElements = {
  name: 'public-elements',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const classes = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .filter(({ kind }) => kind === 'class');
    manifest.modules = globSync('src/elements/*/index.ts', { cwd: root })
      .sort()
      .map((entry) => {
        const tagName = basename(dirname(entry));
        const path = `dist/esm/elements/${tagName}/index.js`;
        const exported = exportsOf(entry);
        const found = classes.find(({ name }) => exported.has(name));
        const declaration = { name: found.name, module: path };
        return {
          kind: 'javascript-module',
          path,
          declarations: [describe(tagName, found, exported.get(found.name))],
          exports: [
            { kind: 'js', name: found.name, declaration },
            { kind: 'custom-element-definition', name: tagName, declaration },
          ],
        };
      });
  },
};
