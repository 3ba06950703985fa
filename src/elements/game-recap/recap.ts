import { isDie, INPUTS } from '../../core/model/inputs.js';
import type { Invalid } from '../../core/model/invalid.js';
import { keysOf } from '../../core/model/values.js';
import { boxScoreOf } from '../../game/box/box-score.js';
import type { BoxScore } from '../../game/box/lines.js';
import type { Lookup } from '../../game/saving/lookup.js';
import { readRecorded } from '../../game/saving/recorded-game.js';
import type { GameRecord, LogEntry } from '../../game/state.js';
import { tellPlays, type ToldPlay } from '../../game/telling/plays.js';

export interface RecapPlay extends ToldPlay {
  /** Its place in the log, from 1. Step 0 is the game before its first pitch. */
  step: number;
  reading?: Lookup;
}

export interface Recap {
  game: GameRecord;
  box: BoxScore;
  plays: RecapPlay[];
  /** The plays of each half inning that has any. */
  halves: [RecapPlay, ...RecapPlay[]][];
}

/** A saved game does not say how its charts were read, but its steps give the rows and its inputs the dice. */
function savedReading(entry: LogEntry): Lookup | undefined {
  if (entry.type !== 'play' || entry.play.chart === 'basic/at-bat') return;
  const { chart, inputs = {} } = entry.play;
  const house = typeof chart === 'object' ? chart : undefined;
  const dice = keysOf(inputs)
    .filter((name) => name in INPUTS && isDie(name))
    .map((name) => [name, INPUTS[name].dice?.name ?? (name === 'roll' ? house?.dice : undefined) ?? 'Roll']);
  const rows = entry.result.steps.filter(({ code }) => code === 'row').map(({ text }) => text);
  return { chart: house?.name ?? 'Chart', rows, dice: Object.fromEntries(dice) };
}

function byHalf(plays: RecapPlay[]): Recap['halves'] {
  const halves: Recap['halves'] = [];
  for (const play of plays) {
    const { inning, half } = play.entry.before;
    const last = halves.at(-1);
    if (last?.[0].entry.before.inning === inning && last[0].entry.before.half === half) last.push(play);
    else halves.push([play]);
  }
  return halves;
}

export function readRecap(source: unknown): Recap | Invalid {
  const recorded = readRecorded(source);
  if ('status' in recorded) return recorded;
  const { game, readings } = recorded;
  const plays = tellPlays(game).map((play, index) => ({
    ...play,
    step: index + 1,
    reading: readings[index] ?? savedReading(play.entry),
  }));
  return { game, box: boxScoreOf(game), plays, halves: byHalf(plays) };
}
