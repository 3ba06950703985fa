import assert from 'node:assert/strict';
import { test } from 'node:test';
import { team } from '../testing/api.test-helper.js';
import { formatTeam, parseTeam } from './team-text.js';
import { UNNAMED_TEAMS } from '../model/teams.js';

const read = (text) => parseTeam('A', text);
const withoutMound = (parsed) => ({ ...parsed, pitcher: { ...parsed.pitcher, position: undefined } });

for (const [kind, text] of Object.entries({
  commas: 'Lead Off, SS, 9, 5, B, 4',
  spaces: '1. Lead Off ss 9 5 b 4',
  'a spreadsheet’s tabs': 'Lead Off\tSS\t9\t5\tB\t4\r\n\t\t\r\n',
  'a numbered spreadsheet': '1\tLead Off\t6\t09\t5.0\tB\t4',
  'headings in another order':
    '\ufeff#;Pos;Player;AVG;E;Bunt;DP;Run\n1;Shortstop;"Lead\u00a0Off";.300;4;B;5;9',
})) {
  test(`a player is read from ${kind}`, () => {
    const { lineup } = read(text);
    assert.deepEqual(lineup.slice(0, 2), [
      { name: 'Lead Off', position: 6, run: 9, dp: 5, bunt: 'B', e: 4 },
      { name: 'No. 2' },
    ]);
  });
}

test('after nine come the bench and the bullpen, and a pitcher bats only with no designated hitter', () => {
  const eight = [2, 3, 4, 5, 6, 7, 8, 9].map((position) => `B${position}, ${position}`).join('\n');
  const names = ({ lineup, pitcher, bench, bullpen }) =>
    [lineup[8], pitcher, ...bench, ...bullpen].map(({ name }) => name);
  assert.deepEqual(names(read(`${eight}\nAce, P\nSub, OF\nCloser, RP`)), ['Ace', 'Ace', 'Sub', 'Closer']);
  assert.deepEqual(names(read(`Ace, SP\n${eight}\nBat, DH\nSub\nCloser, P`)), [
    'Bat',
    'Ace',
    'Sub',
    'Closer',
  ]);
});

test('a team comes back from its own text', () => {
  const awkward = team('A');
  awkward.lineup[0] = { name: 'Junior, "Jr"' };
  awkward.lineup[1] = { name: 'Big C' };
  const batting = team('A');
  batting.lineup[8] = { name: 'AP', position: 1, dp: 3 };
  for (const each of [awkward, batting, { ...UNNAMED_TEAMS.away, name: 'A' }])
    assert.deepEqual(withoutMound(read(formatTeam(each))), withoutMound(each));
});

test('a mistake is named, with its line', () => {
  for (const [text, message] of [
    ['One\nTwo, XX', /^Line 2: "XX" is not a position/],
    ['One, C, 13', /^Line 1: RUN cannot be "13": use a whole number from 0 to 12/],
    ['One\n\nOne', /^Line 3: One is listed twice/],
    ['No. 2', /would bat twice/],
    ['x\n'.repeat(20_000), /too long/],
  ])
    assert.match(read(text).message, message);
});
