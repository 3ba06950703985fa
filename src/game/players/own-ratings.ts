import { runnersOn } from '../../core/model/bases.js';
import { specOf, type Chart } from '../../core/model/chart.js';
import type { Inputs } from '../../core/model/inputs.js';
import { pickDefined } from '../../core/model/values.js';
import { plain } from '../../core/text/words.js';
import type { Scorebook } from '../following/scorebook.js';
import { batterAt, pitcherAt } from '../following/standing.js';
import { findPlayer, otherSide, sideAtBat, type Player } from '../model/teams.js';

/** Whose chart it is, and then the pitcher. A steal with several runners could be anyone's, so it asks. */
function playersIn({ now, teams, bases }: Scorebook, { kind }: Chart): Player[] {
  const side = sideAtBat(now);
  const [base, other] = runnersOn(bases);
  const runner = base && !other ? now.runners[base]?.name : undefined;
  const name = kind === 'steal' ? runner : batterAt(now);
  if (!name) return [];
  return [
    findPlayer(teams[side], 'batter', name),
    findPlayer(teams[otherSide(side)], 'pitcher', pitcherAt(now)),
  ];
}

/** The answers that players' own ratings give to a house chart's ratings and columns of the same names. */
export function ownRatingsFor(game: Scorebook, chart: Chart): Inputs {
  if (chart.ruleset) return {};
  const known = playersIn(game, chart).flatMap(({ run, dp, bunt, e, ratings }) =>
    Object.entries(pickDefined({ ...ratings, run, dp, bunt, e })),
  );
  const answers = chart.inputs.map((name) => {
    const { kind, label, values, labels } = specOf(chart, name);
    const [, rating] = known.find(([heading]) => kind !== 'die' && plain(heading) === plain(label)) ?? [];
    const answer = values.find(
      (value, i) => rating !== undefined && plain(`${labels?.[i] ?? value}`) === plain(`${rating}`),
    );
    return [name, answer];
  });
  return pickDefined(Object.fromEntries(answers));
}
