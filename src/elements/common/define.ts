const OURS = Symbol.for('smallball');

/** Registers an element, unless a second copy of smallball or another library has the tag. A server has no registry. */
export function define(tag: string, element: CustomElementConstructor): void {
  const holder = globalThis.customElements?.get(tag);
  if (!holder) globalThis.customElements?.define(tag, Object.assign(element, { [OURS]: true }));
  else if (!(OURS in holder)) console.warn(`smallball: another library has defined <${tag}>.`);
}
