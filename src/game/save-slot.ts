import { invalid, type Invalid } from '../core/model/invalid.js';
import { readGame, saveGame, type SavedGame } from './saved-game.js';
import type { GameState, LogEntry } from './state.js';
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

/** `code` marks a stored game that cannot be read, which a page may offer to set aside. */
export type SaveProblem = Invalid & { code?: 'unreadable-save' };

const notSaved = (cause: string) => invalid('storage-key', `${cause} This game is not being saved.`);

const pageKey = (key: string, page: number) => `${key}/${page}`;

/** The game whose main record is `text`, with its pages. */
export function readStored(shelf: Shelf, key: string, text: string): GameState | Invalid {
  try {
    const saved = JSON.parse(text) as SavedGame & { pages: number };
    let { log } = saved;
    const pages = saved.version === 1 ? saved.pages : 0;
    for (let page = pages - 1; page >= 0; page--) {
      log = [...JSON.parse(shelf.getItem(pageKey(key, page)) ?? ''), ...log];
    }
    return readGame({ ...saved, log });
  } catch {
    return readGame({});
  }
}

/** Keeps a store under a storage key. Both methods return what stops the game from being saved, if anything does. */
export interface SaveSlot {
  /** Takes over what is stored, if it is not what this slot last saw. */
  restore(): SaveProblem | undefined;
  save(): SaveProblem | undefined;
}

export function openSlot(store: Store, key: string, shelf: () => Shelf): SaveSlot {
  let seen: string | null = null;
  let unread: SaveProblem | undefined;
  let problem: Invalid | undefined;
  /** The last entry of each stored page. */
  let sealed: (LogEntry | undefined)[] = [];
  const pageEnds = () => store.state.game.log.filter((_, i) => i % PAGE === PAGE - 1);

  function follow(): boolean {
    const text = shelf().getItem(key);
    if (text === seen) return false;
    seen = text;
    unread = undefined;
    sealed = [];
    if (text === null) return false;
    const game = readStored(shelf(), key, text);
    if ('status' in game)
      unread = { ...notSaved(`${game.message} It is kept untouched.`), code: 'unreadable-save' };
    else {
      store.dispatch({ type: 'restore', game });
      sealed = pageEnds();
    }
    return true;
  }

  function write(): Invalid | undefined {
    const wasBehind = follow();
    if (unread) return unread;
    if (wasBehind) return invalid('storage-key', 'Another tab was ahead: make your last change again.');
    const { log } = store.state.game;
    const ends = pageEnds();
    const slice = (page: number) => log.slice(page * PAGE, (page + 1) * PAGE);
    const text = JSON.stringify({
      ...saveGame(store.state.game),
      pages: ends.length,
      log: slice(ends.length),
    });
    const pages = ends.flatMap((end, page): Item[] =>
      sealed[page] === end ? [] : [[pageKey(key, page), JSON.stringify(slice(page))]],
    );
    writeAllOrNone(shelf(), [...pages, [key, text]]);
    seen = text;
    for (let page = ends.length; page < sealed.length; page++) shelf().removeItem(pageKey(key, page));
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
      problem = action();
    } catch {
      problem = notSaved('Storage is blocked or full.');
    }
    return problem;
  };
  return { restore: guarded(restore), save: guarded(write) };
}
