import { expect } from '@open-wc/testing';
import { animations, events, show, showGame, sources } from '../testing/page.js';
import { press, rendered } from '../testing/view.js';
import { reachable } from './runner-moves.js';

const DIAMOND = '<diamond-view></diamond-view>';

describe('<diamond-view>', () => {
  describe('alone', () => {
    it('says in words and by its buttons what it draws', async () => {
      const [diamond] = await show('<diamond-view bases="1-3" outs="2"></diamond-view>');
      expect(diamond.situation).to.equal('Runners on first and third, 2 out');
      expect(diamond.pressed('')).to.eql(['First base', 'Third base', '2 out']);
      expect(diamond.part('situation').ariaLive).to.equal('polite');
    });

    it('is set by tapping, reports each change once, and never writes its attributes', async () => {
      const [diamond] = await show('<diamond-view bases="1--"></diamond-view>');
      await diamond.click('Second base', 'First base', '1 out');
      const states = events('change').map(({ state }) => `${state.bases} ${state.outs}`);
      expect(states).to.eql(['12- 0', '-2- 0', '-2- 1']);
      expect(diamond.element.outerHTML).to.equal('<diamond-view bases="1--"></diamond-view>');
    });

    it('is set by keyboard', async () => {
      const [diamond] = await show(DIAMOND);
      await press('Tab', ' ', 'Tab', 'Tab', 'Enter');
      await diamond.tabTo('2 out');
      await press(' ');
      expect(diamond.situation).to.equal('Runners on first and third, 2 out');
      expect(diamond.focused).to.equal('2 out');
    });

    it('takes a changed attribute as an edit, and the same one as nothing', async () => {
      const [diamond] = await show('<diamond-view bases="1--"></diamond-view>');
      await diamond.click('Third base', '1 out');
      await diamond.set('bases', '1--');
      expect(diamond.situation).to.equal('Runners on first and third, 1 out');
      await diamond.set('bases', 'loaded');
      expect(diamond.situation).to.equal('Bases loaded, 1 out');
    });
  });

  describe('in a game', () => {
    it('shows the game’s situation and not its own', async () => {
      const [, diamond] = await showGame('bases="-2-"', '<diamond-view bases="123" outs="2"></diamond-view>');
      expect(diamond.situation).to.equal('Runner on second, no out');
    });

    it('asks the game for a change, and only the game reports it', async () => {
      const [game, diamond] = await showGame('', DIAMOND);
      await diamond.click('Second base');
      expect(game.element.state.bases).to.equal('-2-');
      expect(sources('change')).to.eql(['baseball-game']);
    });

    it('offers a runner only the bases that he can reach', async () => {
      const [, diamond] = await showGame('bases="1-3"', DIAMOND);
      await diamond.click('First base');
      expect(diamond.buttons('[role=group]')).to.eql(['To second', 'Out', 'Remove']);
    });

    it('moves, scores and puts out runners, none of which is a play', async () => {
      const [game, diamond] = await showGame('bases="1-3"', DIAMOND);
      await diamond.click('First base', 'To second', 'Third base', 'Scores', 'Second base', 'Out');
      expect(diamond.situation).to.equal('Bases empty, 1 out');
      expect(game.element.state.score.away).to.eql([1]);
      expect(events('play')).to.eql([]);
    });

    it('steals a base by keyboard without losing the focus', async () => {
      const [, diamond] = await showGame('bases="1--"', DIAMOND);
      await press('Tab', 'Enter');
      await diamond.tabTo('To second');
      await press('Enter');
      expect(diamond.situation).to.equal('Runner on second, no out');
      expect(diamond.focused).to.exist;
    });

    it('does not turn a repeated Enter on a runner’s move into a change of outs', async () => {
      const [game, diamond] = await showGame('bases="1--" outs="1"', DIAMOND);
      await diamond.click('First base');
      await diamond.tabTo('To second');
      await press('Enter', 'Enter');
      expect(game.element.state).to.include({ bases: '-2-', outs: 1 });
    });

    it('runs the runners round the bases, and says who scored', async () => {
      const [game, diamond] = await showGame('bases="-2-"', DIAMOND);
      game.element.record({ chart: 'basic/at-bat', inputs: { atBat: 'double' } });
      await rendered();
      expect(animations()).to.have.length(2);
      expect(diamond.situation).to.contain('1 run');
    });

    it('is a picture in a readonly game', async () => {
      const [, diamond] = await showGame('readonly bases="1--"', DIAMOND);
      expect(diamond.buttons()).to.eql([]);
      expect(diamond.situation).to.equal('Runner on first, no out');
    });
  });
});

it('a runner can go forward or back, but not onto or past another', () => {
  for (const [bases, from, expected] of [
    ['1--', 1, [2, 3, 4]],
    ['-2-', 2, [1, 3, 4]],
    ['1-3', 1, [2]],
    ['1-3', 3, [2, 4]],
    ['123', 2, []],
    ['123', 3, [4]],
  ]) {
    expect(reachable(bases, from), `from ${from} with ${bases}`).to.eql(expected);
  }
});
