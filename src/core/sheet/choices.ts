import { BASES, type Bases } from '../model/bases.js';
import { DICE, type DiceName } from '../model/dice.js';
import { RULESETS, type Ruleset } from '../model/play.js';
import { RULINGS, type RulingName } from '../model/rulings.js';
import { keysOf } from '../model/values.js';
import { GAME_NAMES } from '../text/games.js';
import { RULING_LINES, RULING_TITLES } from '../text/rulings.js';
import { describeBases } from '../text/situation.js';
import { kebab } from '../text/spelling.js';
import { capitalize } from '../text/words.js';

export interface Choice<Value> {
  value: Value;
  label: string;
}

/** What a page can set on an element, with the words for it. */
export interface Choices {
  games: Choice<Ruleset>[];
  bases: Choice<Bases>[];
  dice: DiceName[];
  /** Each ruling's first reading is its default. */
  rulings: { name: RulingName; attribute: string; title: string; readings: Choice<string>[] }[];
}

/** The games, runners, dice and rulings, for a page that lets its reader choose among them. */
export const choices: Choices = {
  games: RULESETS.map((value) => ({ value, label: GAME_NAMES[value] })),
  bases: BASES.map((value) => ({ value, label: capitalize(describeBases(value)) })),
  dice: [...DICE],
  rulings: keysOf(RULINGS).map((name) => ({
    name,
    attribute: kebab(name),
    title: RULING_TITLES[name],
    readings: Object.entries(RULING_LINES[name]).map(([value, label]) => ({ value, label })),
  })),
};
