import type { ReactiveController, ReactiveElement } from 'lit';
import type { Chart } from '../../core/model/chart.js';
import type { Play } from '../../core/model/play.js';
import type { LogEntry } from '../../game/state.js';
import type { GameLink } from './game-link.js';
import { linkTo } from './link-routing.js';
import { Notices, type Notice } from './notices.js';

/** Copies a chart's play as a link or as text, and says how that went until the play changes. */
export class Sharing implements ReactiveController {
  /** The element's own `link-base`, which wins over its game's. */
  linkBase?: string;

  #host: ReactiveElement;
  #link: GameLink;
  #notices: Notices;
  #shared?: LogEntry | null;

  constructor(host: ReactiveElement, link: GameLink) {
    this.#host = host;
    this.#link = link;
    this.#notices = new Notices(host);
    host.addController(this);
  }

  get notice(): Notice | undefined {
    return this.#notices.current;
  }

  copy(text: string): void {
    void this.#notices.copy(text);
  }

  copyLink(chart: Chart, play: Play): void {
    const linkBase = this.linkBase ?? this.#link.home.state.setup.linkBase;
    const { address, whyNone } = linkTo(this.#host.ownerDocument, chart, play, linkBase);
    if (address) this.copy(address);
    else this.#notices.tell(whyNone);
  }

  hostUpdate(): void {
    const { last } = this.#link.store.state.game;
    if (last !== this.#shared) this.#notices.current = undefined;
    this.#shared = last;
  }
}
