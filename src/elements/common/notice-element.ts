import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { encodePlay, LINK_FRAGMENT, MAX_LINK_LENGTH } from '../../core/link.js';
import type { Play } from '../../core/play.js';
import { SmallballElement } from './element.js';
import { unquote } from './spelling.js';

/**
 * An element that hands things to the user, and says how that went.
 *
 * @csspart notice - A passing message, such as "Copied" or why a die was not accepted.
 * @csspart button - Each button.
 */
export abstract class NoticeElement extends SmallballElement {
  static override properties: PropertyDeclarations = { linkBase: { attribute: 'link-base' } };

  /**
   * The page that play links point at; by default the game's, or else this page.
   * @attr link-base
   */
  declare linkBase?: string;

  protected notice = '';

  /** @internal */
  tell(message: string): void {
    this.notice = message;
    this.requestUpdate();
  }

  protected renderNotice(): TemplateResult {
    return html`<p part="notice" role="status" class="small controls ${this.notice ? '' : 'idle'}">
      ${this.notice}
    </p>`;
  }

  /** The page that links point at. Anything but a page's address is a bad attribute. */
  protected linkPage(): string | undefined {
    const base = this.linkBase == null ? this.gameStore?.linkPage : unquote(this.linkBase);
    const link = document.createElement('a');
    link.href = base ?? '';
    if (base && !/^(https?|file):/.test(link.href))
      return this.reject('link-base', base, 'the address of a page');
    return (base ? link : location).href.split('#')[0];
  }

  /**
   * A play's link, or '' when it would be too long to open.
   * @internal
   */
  linkTo = (play: Play): string => {
    const code = encodePlay(play);
    return code.length > MAX_LINK_LENGTH ? '' : (this.linkPage() ?? '') + LINK_FRAGMENT + code;
  };

  protected override configure(): void {
    super.configure();
    this.ownStore.linkPage = this.linkBase && this.linkPage();
  }

  /** @internal */
  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.tell('Copied.');
    } catch {
      this.tell(`Copy this by hand: ${text}`);
    }
  }
}
