import { expect } from '@open-wc/testing';
import { events, lastPlay, show, sources } from '../testing/page.js';
import { press, type } from '../testing/view.js';

const ROWS = {
  'Ground out': 5,
  'Infield in': 4,
  'Play at home': 2,
  'Fly out': 4,
  'Pop out': 1,
  'Line out': 3,
};

describe('<out-chart>', () => {
  it('shows each of its six tables, in a situation that allows it', async () => {
    const [chart] = await show('<out-chart></out-chart>');
    expect(chart.buttons('[part~=tabs]'))
      .to.include.members(Object.keys(ROWS))
      .and.not.include('Sacrifice bunt');
    for (const [title, rows] of Object.entries(ROWS)) {
      await chart.click(title);
      expect(chart.pressed('[part~=tabs]')).to.eql([title]);
      expect(chart.rows, title).to.have.length(rows);
      expect(chart.samples, title).to.include('fielder');
    }
    expect(events('play')).to.eql([]);
  });

  it('says that the classic game has none', async () => {
    const [chart] = await show('<out-chart ruleset="classic"></out-chart>');
    expect(chart.text('card')).to.contain('no out charts');
    expect(chart.element.error).to.be.null;
  });

  it('keeps the author’s bases, and refuses a chart that they do not allow', async () => {
    const [chart] = await show('<out-chart bases="1--"></out-chart>');
    await chart.click('Infield in');
    expect(chart.result).to.contain('needs a runner on third');
  });

  it('turns a 6-4-3 double play', async () => {
    const [chart] = await show('<out-chart bases="1-3"></out-chart>');
    await chart.choose('fielder', '6 SS');
    await chart.enter({ batterDp: 7, pitcherDp: 8, twoD6: 5 });
    expect(chart.text('line')).to.equal('6-4-3 DP');
    expect(chart.situation).to.contain('bases empty, 2 out, 1 run');
    expect(sources('play')).to.eql(['out-chart']);
  });

  it('does not ask for the pitcher’s DP once the batter’s has failed', async () => {
    const [chart] = await show('<out-chart ask-ratings fielder="6"></out-chart>');
    await chart.enter({ twoD6: 8, batterDp: 7 });
    expect(lastPlay().play.inputs).to.eql({ fielder: 6, twoD6: 8, batterDp: 7 });
    expect(chart.markedRows).to.eql(['Force at second']);
  });

  it('needs only the fielder with the bases empty', async () => {
    const [chart] = await show('<out-chart bases="---"></out-chart>');
    await chart.choose('fielder', '5 3B');
    expect(chart.text('line')).to.equal('5-3');
    expect(chart.questions).to.eql(['fielder']);
  });

  it('takes a click on a button while a field is still being typed in', async () => {
    const [chart] = await show('<out-chart fielder="6" batter-dp="7" pitcher-dp="8"></out-chart>');
    await chart.fill('batterDp', 4);
    await chart.choose('fielder', '4 2B');
    await chart.enter({ twoD6: 5 });
    expect(chart.text('line')).to.equal('FC 4-6');
  });

  it('shows and marks each table that a grounder passes through', async () => {
    const [chart] = await show('<out-chart bases="--3" runner3-run="8"></out-chart>');
    await chart.toggle('Infield in');
    await chart.choose('fielder', '6 SS');
    await chart.enter({ twoD6: 11, homeTwoD6: 8, d100: 0 });
    expect(chart.markedRows).to.eql(['Infield in', 'Play at home', 'Safe at home']);
    expect(chart.result).to.contain('the catcher may be hurt');
  });

  it('marks the loaded column, and counts the d10’s 0 as the ruling says', async () => {
    const attributes = 'chart="payoff/infield-in" bases="loaded" fielder="6" batter-run="5"';
    const [zero, ten] = await show(
      `<out-chart ${attributes}></out-chart><out-chart ${attributes} d10-zero="ten"></out-chart>`,
    );
    await zero.enter({ twoD6: 7, d10: 0 });
    await ten.enter({ twoD6: 7, d10: 0 });
    expect(events('play').map(({ result }) => result.outs)).to.eql([1, 2]);
    expect(ten.text('table'))
      .to.match(/^Bases loaded/)
      .and.contain('home to first');
  });

  it('offers only the fielders that a chart lists, and asks again for one preset for another', async () => {
    const [chart] = await show('<out-chart ask-ratings fielder="6"></out-chart>');
    await chart.click('Fly out');
    expect(chart.buttons('[data-name=fielder]')).to.eql(['7 LF', '8 CF', '9 RF']);
    expect(chart.pressed('[data-name=fielder]')).to.eql([]);
  });

  it('reports a preset fielder that its only chart does not list', async () => {
    const [chart] = await show('<out-chart chart="payoff/fly-out" fielder="6"></out-chart>');
    expect(chart.text('error')).to.contain('fielder');
  });

  it('asks how a Coach’s Choice ended, and never rolls for it', async () => {
    const [chart] = await show('<out-chart chart="payoff/fly-out"></out-chart>');
    await chart.click('8 CF');
    await chart.choose('pitch', 'Patient');
    expect(chart.buttons()).not.to.include('Roll');
    await chart.choose('coachChoice', 'Safe');
    expect(chart.text('line')).to.equal('SF8');
  });

  it('doubles off a runner on a liner with the hit and run on', async () => {
    const [chart] = await show('<out-chart chart="payoff/line-out" bases="12-"></out-chart>');
    await chart.toggle('Hit and run');
    await chart.click('6 SS');
    expect(lastPlay().result).to.include({ bases: '1--', outs: 2 });
  });

  it('is played by keyboard alone, a digit choosing the fielder', async () => {
    const [chart] = await show('<out-chart ask-ratings></out-chart>');
    await chart.tabTo('Ground out');
    await press('Enter', '4');
    for (const value of ['3 4', '7', '7']) {
      await type(value);
      await press('Enter');
    }
    expect(chart.text('line')).to.equal('4-6-3 DP');
    expect(lastPlay().play.inputs!.twoD6).to.eql([3, 4]);
  });
});
