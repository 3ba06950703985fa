import { expect } from '@open-wc/testing';
import { events, lastPlay, show, sources } from '../testing/page.js';
import { press, type } from '../testing/view.js';

const RATED = 'bunt-grade="B" pitcher-e="3" catcher-e="3" first-base-e="3" third-base-e="3"';

describe('<bunt-chart>', () => {
  describe('payoff sacrifice', () => {
    it('shows the whole table before any click, in a situation that allows the play', async () => {
      const [chart] = await show('<bunt-chart></bunt-chart>');
      expect(chart.rows).to.eql([
        'Pop-up',
        'Double play',
        'Lead runner out',
        'Sacrifice',
        'Missed',
        'Possible error',
      ]);
      expect(chart.cells('Sacrifice').slice(0, 5)).to.eql(['7–92', '11–90', '16–89', '25–87', '34–84']);
      expect(chart.markedRows).to.eql([]);
      expect(chart.situation).to.equal('Runner on first, no out');
      expect(chart.buttons('[part~=tabs]'))
        .to.include.members(['Sacrifice bunt', 'Bunt for a hit'])
        .and.not.include('Squeeze');
    });

    it('with ask-ratings, asks for each input only when the branch reads it', async () => {
      const [chart] = await show('<bunt-chart ask-ratings></bunt-chart>');
      expect(chart.questions).to.eql(['buntGrade', 'd100', 'fielderD6']);
      expect([chart.pressed('[data-name=buntGrade]'), chart.samples]).to.eql([[], []]);
      await chart.choose('buntGrade', 'B');
      await chart.enter({ d100: 97, fielderD6: 3, errorD6: 5 });
      expect(chart.questions).to.eql(['buntGrade', 'd100', 'fielderD6', 'errorD6', 'firstBaseE']);
      expect(events('play')).to.eql([]);
      await chart.enter({ firstBaseE: 4 });
      expect(lastPlay().result).to.include({ bases: '12-', outs: 0 });
    });

    it('asks for no fielder after a miss', async () => {
      const [chart] = await show('<bunt-chart bunt-grade="A"></bunt-chart>');
      await chart.enter({ d100: 93 });
      expect(lastPlay().play.inputs).not.to.have.property('fielderD6');
      expect(lastPlay().result.carry).to.eql({ misses: 1 });
    });

    it('offers the next pitch after a first miss, on which a miss is a strikeout, and then starts afresh', async () => {
      const [chart] = await show('<bunt-chart></bunt-chart>');
      await chart.enter({ d100: 93 });
      await chart.click('Next pitch');
      expect([chart.headline, chart.input('misses').checked, chart.input('d100').value]).to.eql([
        'Next pitch',
        true,
        '',
      ]);
      await chart.enter({ d100: 93 });
      expect(chart.headline).to.equal('Strikeout');
      expect(chart.buttons()).not.to.include('Next pitch');
      await chart.click('Next play');
      await chart.tapKeys(9, 3);
      expect(chart.headline).to.equal('Missed bunt');
      await chart.click('Next play');
      await chart.tapKeys(9, 3);
      expect(chart.headline, 'the next play is the next pitch').to.equal('Strikeout');
    });

    it('gives the result with the situation after it, and marks its row and column', async () => {
      const [chart] = await show('<bunt-chart bunt-grade="C"></bunt-chart>');
      await chart.enter({ d100: 50, fielderD6: 1 });
      expect(chart.text('line')).to.equal('SH 1-3');
      expect([chart.headline, chart.situation]).to.eql([
        'Sacrifice',
        'After the play: runner on second, 1 out',
      ]);
      expect(chart.markedRows).to.eql(['Sacrifice']);
      expect(chart.markedColumns).to.eql(['C']);
      expect(await chart.rules('steps'))
        .to.contain('50')
        .and.contain('16-89');
    });

    it('marks the row that was rolled, though the play went on to another', async () => {
      const [chart] = await show(`<bunt-chart ${RATED}></bunt-chart>`);
      await chart.enter({ d100: 97, fielderD6: 1, errorD6: 3 });
      expect(chart.markedRows).to.eql(['Possible error']);
    });

    it('takes one click once its ratings are known', async () => {
      const [chart] = await show(`<bunt-chart ${RATED} seed="1"></bunt-chart>`);
      await chart.click('Roll');
      expect(sources('play')).to.eql(['bunt-chart']);
      expect(sources('roll')).to.eql(['bunt-chart']);
      expect(chart.result).to.contain(lastPlay().result.summary);
      expect(chart.input('d100').value).to.equal(`${lastPlay().play.inputs!.d100}`);
    });

    it('starts each roll from the same situation, with new dice', async () => {
      const [chart] = await show(`<bunt-chart ${RATED} bases="12-" outs="1" seed="1"></bunt-chart>`);
      await chart.roll(3);
      const plays = events('play').map(({ play }) => play);
      expect(plays.map(({ bases, outs }) => `${bases} ${outs}`)).to.eql(['12- 1', '12- 1', '12- 1']);
      expect(new Set(plays.map(({ inputs }) => inputs!.d100)).size).to.equal(3);
    });

    it('asks for a rating that Roll lacks, then goes on rolling', async () => {
      const [chart] = await show('<bunt-chart ask-ratings seed="1"></bunt-chart>');
      await chart.click('Roll');
      expect(chart.result).to.contain('What is the bunt grade?');
      expect(events('play')).to.eql([]);
      await chart.choose('buntGrade', 'A');
      expect(events('play')).to.have.length(1);
    });

    it('gives the same play for typed dice as for ours', async () => {
      const [rolled, typed] = await show(`<bunt-chart ${RATED} seed="1"></bunt-chart>`.repeat(2));
      await rolled.click('Roll');
      await typed.enter(Object.fromEntries(events('roll')[0]!.dice.map((die) => [die.name, `${die.value}`])));
      const [ours, theirs] = events('play');
      expect(theirs).to.eql(ours);
      expect(typed.result).to.equal(rolled.result);
    });

    it('throws only the dice left blank, keeping one that is still being typed', async () => {
      const [chart] = await show(`<bunt-chart ${RATED}></bunt-chart>`);
      await chart.fill('d100', 50);
      await chart.click('Roll');
      expect(events('roll').map(({ dice }) => dice.map(({ name }) => name))).to.eql([['fielderD6']]);
      expect(events('play').map(({ play }) => play.inputs!.d100)).to.eql([50]);
    });

    it('throws nothing when the die being typed finishes the play', async () => {
      const [chart] = await show(`<bunt-chart ${RATED}></bunt-chart>`);
      await chart.fill('d100', 92);
      await chart.click('Roll');
      expect(events('roll')).to.eql([]);
      expect(chart.markedRows).to.eql(['Missed']);
    });

    it('takes a die ahead of its turn', async () => {
      const [chart] = await show(`<bunt-chart ${RATED}></bunt-chart>`);
      await chart.enter({ fielderD6: 5, d100: 50 });
      expect(chart.text('line')).to.equal('SH 5-3');
    });

    it('corrects a rating without the dice being entered again', async () => {
      const [chart] = await show('<bunt-chart bunt-grade="A"></bunt-chart>');
      await chart.enter({ d100: 15, fielderD6: 1 });
      expect(chart.text('line')).to.equal('SH 1-3');
      await chart.choose('buntGrade', 'F');
      expect([chart.markedRows, chart.markedColumns]).to.eql([['Lead runner out'], ['F']]);
      expect(lastPlay().play.inputs).to.include({ buntGrade: 'F', d100: 15, fielderD6: 1 });
    });

    it('takes the result away when a die is erased, and keeps the other', async () => {
      const [chart] = await show('<bunt-chart></bunt-chart>');
      await chart.choose('buntGrade', 'A');
      await chart.enter({ d100: 50, fielderD6: 1 });
      await chart.enter({ fielderD6: '' });
      expect(chart.has('line')).to.be.false;
      expect(chart.input('d100').value).to.equal('50');
      expect(chart.pressed('[data-name=buntGrade]')).to.eql(['A']);
    });

    it('reads 00 on the d100 as 0', async () => {
      const [chart] = await show('<bunt-chart bunt-grade="A"></bunt-chart>');
      await chart.enter({ d100: '00' });
      expect(chart.markedRows).to.eql(['Pop-up']);
    });

    for (const mistake of ['100', '-1', '4.5', 'x']) {
      it(`says what the d100 accepts when given ${mistake}, and rolls nothing in its place`, async () => {
        const [chart] = await show(`<bunt-chart ${RATED}></bunt-chart>`);
        await chart.fill('d100', mistake);
        await chart.click('Roll');
        expect(chart.text('notice')).to.contain(mistake).and.contain('0 to 99');
        expect(events('roll')).to.eql([]);
      });
    }

    it('says why it is refused and what is allowed, and recovers when the bases change', async () => {
      const [chart] = await show('<bunt-chart bases="1-3"></bunt-chart>');
      expect(chart.result).to.contain('squeeze').and.contain('third empty');
      expect(chart.buttons()).not.to.include('Roll');
      expect(chart.rows).to.have.length(6);
      await chart.click('Third base');
      expect(chart.result).to.equal('');
      expect(chart.buttons()).to.include('Roll');
    });

    it('drops the dice when the situation changes', async () => {
      const [chart] = await show('<bunt-chart bunt-grade="A"></bunt-chart>');
      await chart.enter({ d100: 50 });
      await chart.click('1 out');
      expect(chart.input('d100').value).to.equal('');
    });

    it('is played by keyboard alone, the focus following the questions', async () => {
      const [chart] = await show('<bunt-chart></bunt-chart>');
      await chart.tabTo('Second base');
      await press(' ');
      await chart.tabTo('B');
      await press('Enter');
      expect(chart.focused).to.equal('d100');
      await type('50');
      await press('Tab');
      expect(chart.focused).to.equal('Fielder d6');
      await type('2');
      await press('Enter');
      expect(chart.text('line')).to.equal('SH 2-3');
      expect(chart.situation).to.contain('second and third');
      expect(chart.focused).to.exist;
      expect(events('play')).to.have.length(1);
    });
  });

  describe('bunt for a hit', () => {
    const FOR_HIT = '<bunt-chart chart="payoff/bunt-for-hit"></bunt-chart>';

    it('is a tab, and the only chart when named', async () => {
      const [tabbed, named] = await show(`<bunt-chart></bunt-chart>${FOR_HIT}`);
      await tabbed.click('Bunt for a hit');
      expect(tabbed.pressed('[part~=tabs]')).to.eql(['Bunt for a hit']);
      expect(tabbed.rows).to.eql(named.rows);
      expect(named.has('tabs')).to.be.false;
    });

    it('reads two faces, names the fielder by the lower, and reads RUN only on a low d10', async () => {
      const [chart] = await show(FOR_HIT);
      await chart.enter({ twoD6: '5 3', d10: 4 });
      expect(lastPlay().play.inputs).not.to.have.property('batterRun');
      expect(lastPlay().result.summary).to.contain('first baseman');
      await chart.enter({ twoD6: '5 3', d10: 3, batterRun: 8 });
      expect(lastPlay().result.scoring.result).to.equal('1B');
    });

    it('is refused to a pinch hitter', async () => {
      const [chart] = await show(FOR_HIT);
      await chart.toggle('Pinch hitter');
      expect(chart.input('pinchHitter').checked).to.be.true;
      expect(chart.result).to.contain('pinch hitter may not');
      await chart.toggle('Pinch hitter');
      expect(chart.buttons()).to.include('Roll');
    });
  });

  describe('classic', () => {
    it('reads the number in the column for the runners', async () => {
      const [chart] = await show('<bunt-chart ruleset="classic" bases="12-"></bunt-chart>');
      expect(chart.rows).to.have.length(8);
      await chart.enter({ number: 1 });
      expect(chart.markedRows).to.eql(['Triple play']);
      expect(chart.text('table')).to.match(/^First and second/);
      expect(chart.situation).to.contain('side retired');
    });

    it('is refused with two out, and when the pitcher’s card has decided', async () => {
      const [chart] = await show('<bunt-chart ruleset="classic" outs="2"></bunt-chart>');
      expect(chart.result).to.contain('under two out');
      await chart.click('1 out', 'Rules');
      await chart.choose('pitcherCard', 'Walk');
      expect(chart.result).to.contain('pitcher’s card stands');
      expect(chart.buttons()).not.to.include('Roll');
    });

    it('invents no hit-and-run table', async () => {
      const [chart] = await show('<bunt-chart ruleset="classic"></bunt-chart>');
      await chart.click('Hit and run');
      expect(chart.result).to.contain('house chart');
      expect(chart.rows).to.eql([]);
    });

    it('calls even dice an assumption, until the owner gives the weights', async () => {
      const onlyFour = Array.from({ length: 56 }, (_, i) => +(i === 3));
      const [assumed, owned] = await show(`<bunt-chart ruleset="classic"></bunt-chart>
        <bunt-chart ruleset="classic" dice-chart="${onlyFour.join(' ')}"></bunt-chart>`);
      expect(assumed.text('card')).to.contain('if all 56 numbers are equally likely');
      expect(await assumed.rules('notes')).to.contain('assume');
      expect(assumed.cells('Sacrifice').at(-1)).to.equal('50%');
      expect(await owned.rules('notes')).not.to.contain('assume');
      expect(owned.cells('Everybody safe').at(-1)).to.equal('100%');
      await owned.click('Roll');
      expect(owned.input('number').value).to.equal('4');
    });
  });
});
