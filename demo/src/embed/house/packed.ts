import type { HouseChart } from 'smallball/core';

export interface Book {
  name: string;
  charts: HouseChart[];
}

// A parsed chart or book in an address, spelled as it is in a play's link: its JSON in base64, with `-.` for `+/`.

export function packChart(chart: HouseChart | Book): string {
  const bytes = new TextEncoder().encode(JSON.stringify(chart));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('=', '').replaceAll('+', '-').replaceAll('/', '.');
}

/** Undefined if the text is cut off or damaged. Whatever is given the chart checks the rest. */
export function unpackChart(text: string): HouseChart | Book | undefined {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('.', '/'));
    const chart = JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
    return typeof chart.name === 'string' ? chart : undefined;
  } catch {
    return undefined;
  }
}
