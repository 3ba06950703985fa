/**
 * WordPress makes an excerpt by dropping all from `<style` to `</style>`, even within comments, and then the other
 * tags. To a browser these are only comments. The first holds no real `<style>`, which a minifier would act on.
 * Without the lone `>`, WordPress would escape an Author's `<!--` and show it.
 */
const [FROM, TO] = ['<!-- ><styled-table> -->', '<!-- ></style> -->'];

/** An element as `boxedTag` writes it, with what it holds kept out of the post's excerpt. */
export const keptFromExcerpts = (element: string): string =>
  element.replace(/^(.*)(\n[^]*\n)/, `$1${FROM}$2${TO}`);
