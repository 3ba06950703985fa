import { execFileSync } from 'node:child_process';

/** The text on each page of a PDF, given its bytes. `flags` are pdftotext's. */
export function pdfPages(pdf, flags = ['-layout']) {
  const text = execFileSync('pdftotext', [...flags, '-enc', 'UTF-8', '-', '-'], {
    input: pdf,
    encoding: 'utf8',
  });
  // A form feed ends every page, the last included.
  return text.split('\f').slice(0, -1);
}
