import { invalid, type Invalid } from '../core/invalid.js';
import { readGame, saveGame, type SavedGame } from './saved-game.js';
import type { LogEntry } from './state.js';
import type { Store } from './store.js';

/** Each full page of the log has a key of its own and is written once, so a save costs no more in a long game. */
const PAGE = 100;

type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

type Item = [key: string, text: string];

/** Storage that fills up part way must not be left with the pages of two games. */
function writeAllOrNone(shelf: Shelf, [item, ...rest]: Item[]): void {
  if (!item) return;
  const before = shelf.getItem(item[0]);
  shelf.setItem(...item);
  try {
    writeAllOrNone(shelf, rest);
  } catch (error) {
    if (before === null) shelf.removeItem(item[0]);
    else shelf.setItem(item[0], before);
    throw error;
  }
}

const notSaved = (cause: string) => invalid('storage-key', `${cause} This game is not being saved.`);

/** Keeps a store under a storage key. Both methods return what stops the game from being saved, if anything does. */
export interface SaveSlot {
  /** Takes over what is stored, if it is not what this slot last saw. */
  restore(): Invalid | undefined;
  save(): Invalid | undefined;
}

export function openSlot(store: Store, key: string, shelf: () => Shelf): SaveSlot {
  let seen: string | null = null;
  let unread: Invalid | undefined;
  let problem: Invalid | undefined;
  /** The last entry of each stored page. */
  let sealed: (LogEntry | undefined)[] = [];
  const pageKey = (page: number) => `${key}/${page}`;
  const pageEnds = () => store.state.log.filter((_, i) => i % PAGE === PAGE - 1);

  function read(text: string): unknown {
    try {
      const saved = JSON.parse(text) as SavedGame & { pages: number };
      let { log } = saved;
      for (let page = saved.version === 1 ? saved.pages : 0; page-- > 0;)
        log = [...JSON.parse(shelf().getItem(pageKey(page))!), ...log];
      return { ...saved, log };
    } catch {
      return {};
    }
  }

  function follow(): boolean {
    const text = shelf().getItem(key);
    if (text === seen) return false;
    seen = text;
    unread = undefined;
    sealed = [];
    if (text === null) return false;
    const game = readGame(read(text));
    if ('status' in game) unread = notSaved(`${game.message} It is kept untouched.`);
    else {
      store.adopt(game);
      sealed = pageEnds();
    }
    return true;
  }

  function write(): Invalid | undefined {
    if (follow() || unread)
      return unread ?? invalid('storage-key', 'Another tab was ahead: make your last change again.');
    const { log } = store.state;
    const ends = pageEnds();
    const slice = (page: number) => log.slice(page * PAGE, (page + 1) * PAGE);
    const text = JSON.stringify({ ...saveGame(store.state), pages: ends.length, log: slice(ends.length) });
    const pages = ends.flatMap((end, page): Item[] =>
      sealed[page] === end ? [] : [[pageKey(page), JSON.stringify(slice(page))]],
    );
    writeAllOrNone(shelf(), [...pages, [key, text]]);
    seen = text;
    for (let page = ends.length; page < sealed.length; page++) shelf().removeItem(pageKey(page));
    sealed = ends;
  }

  /** A problem stands until the stored game changes, or a save succeeds. */
  function restore(): Invalid | undefined {
    const before = seen;
    follow();
    return seen === before ? problem : unread;
  }

  const guarded = (action: () => Invalid | undefined) => () => {
    try {
      return (problem = action());
    } catch {
      return (problem = notSaved('Storage is blocked or full.'));
    }
  };
  return { restore: guarded(restore), save: guarded(write) };
}
