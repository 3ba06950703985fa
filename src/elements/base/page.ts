import type { Library } from '../../core/model/chart.js';
import type { Play } from '../../core/model/play.js';
import type { Store } from '../../situation/store.js';

/** A chart element, as the page's one reader of play links sees it. */
export interface LinkReader {
  host: HTMLElement;
  /** The higher, the better it suits the play. */
  fit(source: Play['chart']): number;
  /** Without a link, it closes the one that it shows. */
  open(link?: string): void;
}

/** What every copy of smallball on a page shares, whichever script or bundle it came in. */
interface Page {
  library: Library;
  /** Fetches the charts that the library lacks, where a bundler has made that possible. */
  fetchLibrary?: () => Promise<void>;
  /** The store that each connected element shows. */
  members: Map<EventTarget, () => Store>;
  /** Each game's handler for a key pressed in one of its elements. */
  shortcuts: WeakMap<Store, (event: KeyboardEvent) => void>;
  linkReaders: Set<LinkReader>;
  memberCount: number;
}

/** The number rises whenever copies could no longer understand each other's stores, charts or this object. */
export const PROTOCOL = 'smallball-2';

/** Asks whether a game's keypad will deal with a runner who was tapped. It cancels the event if so. */
export const RUNNER_TAP = `${PROTOCOL}-runner`;

/** Asks a log for the page that its `detail` names. */
export const PAGE_WANTED = `${PROTOCOL}-page`;
export type WantedPage = 'write-up' | 'next-game';

/** Asks a game to show its menu, or with a `detail` of false to put it away. */
export const MENU_WANTED = `${PROTOCOL}-menu`;

const KEY = Symbol.for(PROTOCOL);
const scope: typeof globalThis & { [KEY]?: Page } = globalThis;

scope[KEY] ??= {
  library: { charts: [] },
  members: new Map(),
  shortcuts: new WeakMap(),
  linkReaders: new Set(),
  memberCount: 0,
};

export const page: Page = scope[KEY];

/** Lets every element on the page play these charts, as a link or a dice roller may need to. */
export function shareLibrary({ charts, compileHouse }: Library): void {
  const { library } = page;
  const added = charts.filter(({ id }) => !library.charts.some((known) => known.id === id));
  page.library = {
    charts: [...library.charts, ...added],
    compileHouse: library.compileHouse ?? compileHouse,
  };
}
