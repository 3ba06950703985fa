import { fillLineup, PITCHER, UNNAMED_TEAMS, type Player, type Team } from '../model/teams.js';
import type { Section } from './headings.js';

export interface Listed {
  player: Player;
  section: Section;
  line: number;
}

/** The first nine bat. A pitcher is among them only on a full card with no designated hitter. */
export function arrange(name: string, listed: Listed[]): Team {
  const isPitcher = ({ player }: Listed) => player.position === PITCHER;
  const card = listed.filter(({ section }) => section === 'lineup');
  const hasDesignatedHitter = card.slice(0, 10).some(({ player }) => player.position === 'DH');
  const batting = card.length < 9 || hasDesignatedHitter ? undefined : card.slice(0, 9).find(isPitcher);
  const lineup = card.filter((each) => each === batting || !isPitcher(each)).slice(0, 9);
  const pitchers = listed
    .filter(isPitcher)
    .sort((a, b) => Number(a.section === 'bullpen') - Number(b.section === 'bullpen'))
    .map(({ player }) => player);
  // A second line for a pitcher who bats gives his ratings on the mound.
  const pitcher = pitchers.findLast((each) => each.name === pitchers[0]?.name) ?? UNNAMED_TEAMS.away.pitcher;
  const bench = listed
    .filter((each) => !lineup.includes(each) && !isPitcher(each))
    .map(({ player }) => player);
  const bullpen = pitchers.filter(
    (each, i) =>
      each.name !== pitcher.name && pitchers.findLastIndex((other) => other.name === each.name) === i,
  );
  return fillLineup({
    name,
    lineup: lineup.map(({ player }) => player),
    pitcher,
    ...(bench.length > 0 && { bench }),
    ...(bullpen.length > 0 && { bullpen }),
  });
}
