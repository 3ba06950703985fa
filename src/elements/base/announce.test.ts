import { expect } from '@open-wc/testing';
import { events, lastPlay, show, showGame, sources } from '../testing/page.js';

const samples = () => events('play').map((detail) => detail.samples);

describe('the samples in smallball-play', () => {
  it('are those that the play read, until they are given', async () => {
    const [chart] = await show('<bunt-chart></bunt-chart>');
    await chart.enter({ d100: 50, fielderD6: 3 });
    expect(lastPlay().samples).to.eql(['buntGrade']);
    await chart.enter({ d100: 97, fielderD6: 3, errorD6: 5 });
    expect(lastPlay().samples).to.eql(['buntGrade', 'firstBaseE']);
    await chart.choose('buntGrade', 'B');
    expect(lastPlay().samples).to.eql(['firstBaseE']);
  });

  it('leave out a rating that was set to the sample’s own value', async () => {
    const [chart] = await show('<bunt-chart bunt-grade="C"></bunt-chart>');
    await chart.enter({ d100: 50, fielderD6: 3 });
    expect(samples()).to.eql([[]]);
  });

  it('come from a reference’s dice roller too', async () => {
    const inside = '<bunt-chart></bunt-chart><dice-roller></dice-roller>';
    const [, , roller] = await showGame('mode="reference" bases="1--"', inside);
    await roller.enter({ d100: 50, fielderD6: 3 });
    expect([sources('play'), samples()]).to.eql([['dice-roller'], [['buntGrade']]]);
  });

  it('are none in a game, from its keypad, `record` or `act`', async () => {
    const [game] = await showGame('controls');
    const play = { chart: 'basic/at-bat', inputs: { atBat: 'walk' } } as const;
    await game.click('Single');
    game.element.record(play);
    game.element.act({ type: 'play', play });
    expect(samples()).to.eql([[], [], []]);
  });
});
