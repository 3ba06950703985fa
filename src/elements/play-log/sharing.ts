import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { htmlLines } from '../../core/printout/html.js';
import { markdownOf } from '../../core/printout/markdown.js';
import { bbcodeOf, textOf } from '../../core/printout/text.js';
import type { Scorebook } from '../../game/following/scorebook.js';
import type { Linker } from '../../game/telling/entries.js';
import { playersAsCsv, playsAsCsv } from '../../game/telling/csv.js';
import { embedOf } from '../../game/telling/embed.js';
import { postOf } from '../../game/telling/post.js';
import { copyFormatted } from '../controllers/copy-formatted.js';
import { Notices } from '../controllers/notices.js';
import { button } from '../views/button.js';
import { noticeView } from '../views/notice.js';
import { download, fileName } from './downloads.js';

export interface WriteUpSource {
  game: Scorebook;
  link: Linker;
  /** Whether the page has an address for links to lead to. */
  canLink: boolean;
  /** Where an embed gets its script. */
  script?: string;
}

const NEEDS_SCRIPT =
  'Copied, without a script. Unless your blog loads smallball already, paste it into the embed builder, which adds one.';

/** Hands a game over as a post, or as a file for a spreadsheet. */
export class WriteUp {
  readonly notices: Notices;
  #wanted = { everyPlay: false, links: false };

  constructor(host: ReactiveElement) {
    this.notices = new Notices(host);
  }

  view({ game, link, canLink, script }: WriteUpSource): TemplateResult {
    const { notices } = this;
    const wanted = this.#wanted;
    const post = () =>
      postOf(game, { hasEveryPlay: wanted.everyPlay, link: wanted.links ? link : undefined });
    const copyHtml = () => {
      const code = htmlLines(post(), { isStyled: true }).join('\n');
      return copyFormatted(notices, code, code);
    };
    const copyEmbed = () =>
      notices.copy(embedOf(game, script), script ? 'Copied. Paste it into your post as HTML.' : NEEDS_SCRIPT);
    const option = (name: keyof typeof wanted, label: string) => {
      const change = ({ target }: { target: HTMLInputElement }) => {
        wanted[name] = target.checked;
        notices.tell();
      };
      return html`<label
        ><input type="checkbox" .checked=${wanted[name]} @change=${change} />${label}</label
      >`;
    };

    return html`<div
      part="write-up"
      class="write-up stack small controls"
      role="group"
      aria-labelledby="write-up"
    >
      <p>
        <b id="write-up">Write-up</b> <span class="dim">The score, the scoring plays and the box score.</span>
      </p>
      <div class="formats">
        ${button('Copy text', () => notices.copy(textOf(post())))}
        ${button('Copy Markdown', () => notices.copy(markdownOf(post())))} ${button('Copy HTML', copyHtml)}
        ${button('Copy BBCode', () => notices.copy(bbcodeOf(post())))} ${button('Copy embed', copyEmbed)}
      </div>
      ${noticeView(notices.current)}
      <div class="row">
        ${option('everyPlay', 'Every play')}${canLink ? option('links', 'Links to chart plays') : ''}
      </div>
      <div class="row">
        ${button('Download players (CSV)', () => download(fileName(game, 'players.csv'), playersAsCsv(game)))}
        ${button('Download plays (CSV)', () => download(fileName(game, 'plays.csv'), playsAsCsv(game, link)))}
      </div>
    </div>`;
  }
}
