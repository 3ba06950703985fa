import { expect } from '@open-wc/testing';
import { events, lastPlay, show, sources } from '../testing/page.js';
import { press } from '../testing/view.js';

describe('<squeeze-resolver>', () => {
  describe('payoff', () => {
    it('starts with a runner on third and column D, and asks for no grade', async () => {
      const [chart] = await show('<squeeze-resolver></squeeze-resolver>');
      expect(chart.situation).to.equal('Runner on third, no out');
      expect(chart.rows.map((row) => chart.cells(row)[0]).join()).to.equal('0–5,6–9,10–24,25–87,88–94,95–99');
      expect(chart.questions).to.eql(['squeeze', 'runner3Run', 'd100', 'fielderD6', 'twoD6']);
      expect(chart.has('tabs')).to.be.false;
    });

    it('scores the runner whose RUN covers the roll', async () => {
      const [chart] = await show('<squeeze-resolver></squeeze-resolver>');
      await chart.enter({ runner3Run: 7, d100: 50, fielderD6: 1, twoD6: 7 });
      expect(chart.result).to.contain('SH 1-3').and.contain('Squeeze works').and.contain('the runner scores');
      expect(chart.markedRows).to.eql(['Possible run']);
      expect(sources('play')).to.eql(['squeeze-resolver']);
    });

    it('is out at home when his RUN is corrected downward, and still marks the row that was rolled', async () => {
      const [chart] = await show('<squeeze-resolver runner3-run="7"></squeeze-resolver>');
      await chart.enter({ d100: 50, fielderD6: 1, twoD6: '3+4', runner3Run: 6 });
      expect(chart.markedRows).to.eql(['Possible run']);
      expect(lastPlay().result).to.include({ bases: '1--', outs: 1, runs: 0 });
    });

    it('keeps the rolled dice while it asks for a rating', async () => {
      const [chart] = await show('<squeeze-resolver ask-ratings></squeeze-resolver>');
      await chart.enter({ d100: 50 });
      await chart.click('Roll');
      expect(chart.focused).to.equal('RUN on third');
      await chart.enter({ runner3Run: 12 });
      expect(events('roll')).to.have.length(1);
      const thrown = events('roll')[0]!.dice.map(({ name, value }) => [name, value]);
      expect(lastPlay().play.inputs).to.deep.include(Object.fromEntries(thrown));
      expect(lastPlay().result.runs).to.equal(1);
    });

    it('spares the runner on a missed safety squeeze', async () => {
      const [chart] = await show('<squeeze-resolver></squeeze-resolver>');
      expect(chart.pressed('[data-name=squeeze]')).to.eql(['Suicide']);
      await chart.enter({ d100: 90 });
      expect(lastPlay().result).to.include({ bases: '---', outs: 1 });
      await chart.choose('squeeze', 'Safety');
      expect(lastPlay().result).to.include({ bases: '--3', outs: 0 });
    });

    it('does not finish the play again for a condition that it did not read', async () => {
      const [chart] = await show('<squeeze-resolver></squeeze-resolver>');
      await chart.enter({ d100: 15, fielderD6: 1 });
      await chart.choose('squeeze', 'Safety');
      expect(chart.has('line')).to.be.true;
      expect(events('play')).to.have.length(1);
    });

    it('says why a run does not count with two out', async () => {
      const [chart] = await show('<squeeze-resolver outs="2" runner3-run="12"></squeeze-resolver>');
      await chart.enter({ d100: 50, fielderD6: 1, twoD6: 7 });
      expect(lastPlay().result).to.include({ outs: 3, runs: 0 });
      expect(await chart.rules('steps')).to.match(/Baseball .*run/);
    });

    it('states and follows a ruling', async () => {
      const [chart] = await show('<squeeze-resolver squeeze-otherwise="any-row"></squeeze-resolver>');
      expect(await chart.rules('notes')).to.contain('Every row but SH is played as Lead');
      await chart.enter({ d100: 0, fielderD6: 1 });
      expect(chart.markedRows).to.eql(['Played as Lead']);
    });

    it('is refused without a runner on third', async () => {
      const [chart] = await show('<squeeze-resolver bases="12-"></squeeze-resolver>');
      expect(chart.result).to.contain('needs a runner on third');
      expect(chart.buttons()).not.to.include('Roll');
    });
  });

  describe('classic', () => {
    it('shows all fifteen results, with nothing to roll and no odds', async () => {
      const [chart] = await show('<squeeze-resolver ruleset="classic"></squeeze-resolver>');
      expect(chart.rows).to.have.length(15);
      expect(chart.buttons('[part~=row]')).to.eql(chart.rows);
      expect(chart.buttons()).not.to.include('Roll');
      expect(chart.chances).to.eql([]);
      expect(chart.has('worth')).to.be.false;
    });

    it('resolves the batter’s card in one click, and another in one more', async () => {
      const [chart] = await show('<squeeze-resolver ruleset="classic"></squeeze-resolver>');
      await chart.tapRow('Ground to first');
      expect(lastPlay().result).to.include({ outs: 1, runs: 1 });
      await chart.tapRow('Strikeout');
      expect(chart.text('line')).to.equal('K, CS');
      expect(chart.markedRows).to.eql(['Strikeout']);
    });

    it('waits for the user although the card is preset', async () => {
      const [chart] = await show(
        '<squeeze-resolver ruleset="classic" batter-card="walk"></squeeze-resolver>',
      );
      expect(events('play')).to.eql([]);
      await chart.tabTo('Play it');
      await press('Enter');
      expect(lastPlay().result.bases).to.equal('1-3');
    });
  });
});
