import type { Invalid } from 'smallball/core';
import { boxScore, encodeGame, readGame, type Game, type Side } from 'smallball/game';
import type { Figure } from './figure.js';
import { invalid } from '../site/problem.js';

/** The attributes in a pasted embed or shortcode, whose quotes an editor may have curled. */
const GAME_ATTRIBUTE = /\bgame=["'“”]?\s*(g\d+\.[\w-]*)/;
const AT_ATTRIBUTE = /\sat=["'“”]?(\d+)/;

function printoutOf(game: Game): Figure['printout'] {
  const { away, home } = boxScore(game);
  const innings = away.innings.map((_, index) => index + 1);
  const line = (side: Side) =>
    [
      side.name,
      ...innings.map((inning) => side.innings[inning - 1] ?? (game.position.over ? 'X' : '')),
      side.runs,
      side.hits,
      side.errors,
    ].map(String);
  const header = ['Team', ...innings, 'R', 'H', 'E'].map(String);
  return {
    lead: `${game.position.over ? 'Final' : 'So far'}: ${away.name} ${away.runs}, ${home.name} ${home.runs}.`,
    tables: [{ title: 'Line score', header, rows: [line(away), line(home)], isFigures: true, notes: [] }],
  };
}

const NOT_A_GAME =
  'A write-up cannot be stepped through. At the table, share the write-up as Embed, and paste that here.';

/** Reads a game's text, an embed that holds it, or a saved game. */
export function readRecap(fields: URLSearchParams): Figure | Invalid {
  const pasted = fields.get('recap')?.trim() ?? '';
  if (!pasted) return invalid('recap', 'Paste the game’s text or its embed, or open a saved game.');
  const isSaved = pasted.startsWith('{');
  const embedded = isSaved ? undefined : GAME_ATTRIBUTE.exec(pasted)?.[1];
  // Mail and forums break long lines.
  const text = isSaved ? pasted : (embedded ?? pasted.replace(/\s/g, ''));
  if (!isSaved && !embedded && !/^["“”]?g\d+\./.test(text)) return invalid('recap', NOT_A_GAME);
  const read = readGame(text);
  if (read.status !== 'ok') return invalid('recap', read.message);

  const { game } = read;
  const at = fields.get('at')?.trim() || (embedded && AT_ATTRIBUTE.exec(pasted)?.[1]);
  if (at && !(/^\d+$/.test(at) && Number(at) <= game.log.length))
    return invalid(
      'at',
      `The game has no play “${at}”: use a number up to ${game.log.length}, or leave it empty.`,
    );
  return { attributes: { game: isSaved ? encodeGame(game) : text, at }, printout: printoutOf(game) };
}
