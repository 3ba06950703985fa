import { invalid, type Invalid } from '../../core/model/invalid.js';
import { wholeGame } from '../correction.js';
import type { GameRecord } from '../state.js';
import type { GameStore } from '../store-state.js';
import { packGame } from './packed.js';
import {
  pageKey,
  readShelved,
  readStored,
  shelfKey,
  shelvedIds,
  writeShelved,
  type KeyStore,
} from './stored.js';

/** `code` marks a stored game that cannot be read, which a page may offer to set aside. */
export type SaveProblem = Invalid & { code?: 'unreadable-save' };

const notSaved = (cause: string) => invalid('storage-key', `${cause} This game is not being saved.`);

const NO_ROOM = notSaved('Storage is blocked or full.');
export const CONFLICT = notSaved(
  'Another tab has changed the saved game, and this tab has plays of its own.',
);

/** Keeps a store's game and shelf under a storage key. Each method returns what stops the game from being saved. */
export class SaveSlot {
  #store: GameStore;
  #key: string;
  #storage: () => KeyStore;
  /** The text that this slot last read or wrote. */
  #seen: string | null = null;
  /** The stored game, while it is not this one and cannot be taken over. */
  #obstacle?: GameRecord | Invalid;
  #hasUnsaved = false;
  #isFull = false;
  /** The ids of the shelved games that are known to be in storage. */
  #shelved = new Set<string>();

  constructor(store: GameStore, key: string, storage: () => KeyStore) {
    this.#store = store;
    this.#key = key;
    this.#storage = storage;
  }

  /** Takes over what is stored, unless that would lose a play. */
  restore(): SaveProblem | undefined {
    return this.#attempt(() => {
      this.#followShelf();
      this.#followGame();
    });
  }

  save(): SaveProblem | undefined {
    this.#hasUnsaved = true;
    return this.#attempt(() => {
      this.#followGame();
      this.#writeShelf();
      if (!this.#obstacle) this.#writeGame();
      this.#isFull = false;
    });
  }

  /** Ends a conflict with another tab. The game that is not kept goes on the shelf, and the store's change is saved. */
  settle(keeps: 'this' | 'other'): void {
    const game = this.#obstacle;
    if (!game || 'status' in game) return;
    this.#obstacle = undefined;
    this.#store.dispatch(keeps === 'this' ? { type: 'shelve', game } : { type: 'open', game });
  }

  #attempt(action: () => void): SaveProblem | undefined {
    try {
      action();
    } catch {
      this.#isFull = true;
    }
    const obstacle = this.#obstacle;
    if (!obstacle) return this.#isFull ? NO_ROOM : undefined;
    if (!('status' in obstacle)) return CONFLICT;
    return { ...notSaved(`${obstacle.message} It is kept untouched.`), code: 'unreadable-save' };
  }

  #followGame(): void {
    const text = this.#storage().getItem(this.#key);
    if (text === this.#seen) return;
    this.#seen = text;
    this.#obstacle = undefined;
    if (text === null) return;
    const game = readStored(this.#storage(), this.#key, text);
    if ('status' in game || this.#hasUnsaved) this.#obstacle = game;
    else this.#store.dispatch({ type: 'restore', game });
  }

  #followShelf(): void {
    const storage = this.#storage();
    const ids = shelvedIds(storage, this.#key);
    const { shelf } = this.#store.state;
    const kept = shelf.filter(({ id }) => ids.includes(id) || !this.#shelved.has(id));
    const added = ids
      .filter((id) => !this.#shelved.has(id) && !shelf.some((game) => game.id === id))
      .map((id) => readShelved(id, storage.getItem(shelfKey(this.#key, id)) ?? ''));
    this.#shelved = new Set(ids);
    if (added.length > 0 || kept.length < shelf.length)
      this.#store.dispatch({
        type: 'restore-shelf',
        shelf: [...kept, ...added].sort((a, b) => b.order - a.order),
      });
  }

  #unshelve(id: string): void {
    this.#storage().removeItem(shelfKey(this.#key, id));
    this.#shelved.delete(id);
  }

  /** This comes before the game, which may be written over one that is bound for the shelf. */
  #writeShelf(): void {
    const { shelf, discarded } = this.#store.state;
    // Deleting a game is how room is made, so it cannot wait for a write to succeed.
    if (discarded && this.#shelved.has(discarded) && !shelf.some(({ id }) => id === discarded))
      this.#unshelve(discarded);
    for (const game of shelf.filter(({ id }) => !this.#shelved.has(id))) {
      this.#storage().setItem(shelfKey(this.#key, game.id), writeShelved(game));
      this.#shelved.add(game.id);
    }
  }

  #writeGame(): void {
    const storage = this.#storage();
    const { state } = this.#store;
    const text = packGame(wholeGame(state));
    storage.setItem(this.#key, text);
    this.#seen = text;
    this.#hasUnsaved = false;

    const resumed = [...this.#shelved].filter((id) => !state.shelf.some((game) => game.id === id));
    const hasOldPages = storage.getItem(pageKey(this.#key, 0)) !== null;
    if (resumed.length === 0 && !hasOldPages) return;
    // The other copies go only once this one has been read back.
    if ('status' in readStored(storage, this.#key, storage.getItem(this.#key) ?? '')) return;
    for (const id of resumed) this.#unshelve(id);
    for (let page = 0; storage.getItem(pageKey(this.#key, page)) !== null; page++)
      storage.removeItem(pageKey(this.#key, page));
  }
}
