import { BATTER, HOME, runnersOn } from '../../core/model/bases.js';
import { sum } from '../../core/model/dice.js';
import { BASE_NAMES } from '../../core/text/situation.js';
import { listWords } from '../../core/text/words.js';
import { advance, runsScored } from '../advance.js';
import { crossers } from '../events/score-event.js';
import { Lineups } from '../players/lineups.js';
import { otherSide, sideAtBat, type SideName } from '../players/teams.js';
import type { GameRecord, LogEntry } from '../state.js';

type Names = readonly (string | undefined)[];

/** An entry of the log, with who was in it. */
export interface ToldPlay {
  entry: LogEntry;
  batter: string;
  pitcher: string;
  /** Names by base, once it was over. */
  runners: Names;
  runs: number;
  /** The score once it was over. */
  score: Record<SideName, number>;
  /** Its summary, with names for "the batter" and "the runner". */
  words: string;
}

const SOMEBODY =
  /\b(?:the (batter)|the runner on (first|second|third)|(the runner)(?! on)|(the other runner)|a run scores|(?:two|three) run(?:ner)?s score)\b/gi;

/** Whoever cannot be told for certain keeps his description. */
function withNames(entry: LogEntry, byBase: Names): string {
  const { before, result } = entry;
  const [lead, ...others] = runnersOn(before.bases);
  const scorers = crossers(result.moves)
    .slice(0, runsScored(entry))
    .map(({ from }) => byBase[from]);
  const stillOn = result.moves.find(({ from, to, out }) => from !== BATTER && !out && to !== HOME);
  return result.summary.replace(
    SOMEBODY,
    (phrase, ...[batter, base, runner, other]: (string | undefined)[]) => {
      if (other) return (stillOn && byBase[stillOn.from]) ?? phrase;
      if (batter) return byBase[BATTER] ?? phrase;
      if (base) return byBase[BASE_NAMES.findIndex((name) => name === base)] ?? phrase;
      if (runner) return (lead && others.length === 0 && byBase[lead]) || phrase;
      // A batter who comes round to score is told of in a clause of his own.
      const names = scorers.filter((name) => name !== byBase[BATTER]);
      if (names.length === 0 || !names.every((name) => name !== undefined)) return phrase;
      return `${listWords(names, 'and')} ${names.length > 1 ? 'score' : 'scores'}`;
    },
  );
}

export function tellPlays({ teams, log }: GameRecord): ToldPlay[] {
  const lineups = new Lineups(teams);
  return log.map((entry) => {
    const batter = lineups.meetBatter(entry.before);
    const byBase = [batter, ...lineups.runners.slice(1)];
    lineups.follow(entry);
    const { away, home } = advance(entry).score;
    return {
      entry,
      batter,
      pitcher: lineups[otherSide(sideAtBat(entry.before))].pitcher,
      runners: [...lineups.runners],
      runs: runsScored(entry),
      score: { away: sum(away), home: sum(home) },
      words: entry.type === 'substitute' ? entry.result.summary : withNames(entry, byBase),
    };
  });
}

/** For a list, where nothing else says who was up. */
export function withBatter({ entry, batter, words }: ToldPlay): string {
  const isHis = entry.type === 'play' && entry.result.scoring.result !== null;
  return isHis && !words.includes(batter) ? `${batter}: ${words}` : words;
}

export const describeRuns = ({ teams }: GameRecord, { score }: ToldPlay): string =>
  `${teams.away.name} ${score.away}, ${teams.home.name} ${score.home}`;
