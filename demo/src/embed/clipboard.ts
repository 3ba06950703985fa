/**
 * Copies a box's text, and says whether it could. If not, the text is left selected.
 * With `asHtml`, a visual editor pastes what the code draws and a code editor pastes the code.
 */
export async function copyFrom(box: HTMLTextAreaElement, asHtml: boolean): Promise<boolean> {
  const types = asHtml ? ['text/plain', 'text/html'] : ['text/plain'];
  try {
    const blobs = types.map((type) => [type, new Blob([box.value], { type })]);
    // Older browsers throw here, and copy the selection instead.
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API.
    box.focus();
    box.select();
    return document.execCommand('copy');
  }
}
