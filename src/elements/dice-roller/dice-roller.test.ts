import { expect } from '@open-wc/testing';
import { events, lastPlay, show, showGame, sources } from '../testing/page.js';
import { press, type View } from '../testing/view.js';

const ROLLER = '<dice-roller></dice-roller>';
const faces = (view: View) => view.faces;

describe('<dice-roller>', () => {
  describe('alone', () => {
    it('rolls two d6, shows their faces and announces them', async () => {
      const [roller] = await show(ROLLER);
      expect(faces(roller)).to.eql(['2d6: not thrown']);
      await roller.click('Roll');
      const [first, second] = events('roll')[0]!.dice[0]!.faces as [number, number];
      const reading = `${first + second} (${first}+${second})`;
      expect(faces(roller)).to.eql([`2d6: ${reading}`]);
      expect(roller.result).to.contain(reading);
      expect(roller.part('result').role).to.equal('status');
      expect([sources('roll'), sources('play')]).to.eql([['dice-roller'], []]);
    });

    for (const [dice, count] of Object.entries({ d6: 1, '3d6': 3, d10: 1, d20: 1, d66: 2, d100: 2 })) {
      it(`rolls ${dice} as ${count} dice`, async () => {
        const [roller] = await show(`<dice-roller dice="${dice}"></dice-roller>`);
        await roller.click('Roll');
        const [thrown] = events('roll')[0]!.dice;
        expect(thrown!.dice).to.equal(dice);
        expect(thrown!.faces).to.have.length(count);
        expect(roller.all('[part~=dice] svg')).to.have.length(count);
      });
    }

    it('says that its 1-56 is an assumption', async () => {
      const [roller] = await show('<dice-roller dice="1-56"></dice-roller>');
      await roller.click('Roll');
      expect(roller.result).to.contain('assume');
    });

    it('repeats its dice under the same seed, by mouse or keyboard', async () => {
      const [clicked, keyed] = await show('<dice-roller dice="d100" seed="7"></dice-roller>'.repeat(2));
      await clicked.roll(2);
      await keyed.tabTo('Roll');
      await press('Enter', ' ');
      const [first, second, ...again] = events('roll');
      expect(again).to.eql([first, second]);
      expect(first).not.to.eql(second);
    });

    it('takes real dice, and refuses what they cannot show', async () => {
      const [roller] = await show(ROLLER);
      await roller.enter({ roll: '3 4' });
      expect(faces(roller)).to.eql(['2d6: 7 (3+4)']);
      await roller.enter({ roll: '7 1' });
      expect(roller.text('notice')).to.contain('2 to 12');
      expect(faces(roller)).to.eql(['2d6: not thrown']);
      expect(events('roll')).to.eql([]);
    });
  });

  describe('in a game', () => {
    it('rolls the pending play, whose events fire on the roller', async () => {
      const [game, chart, roller] = await showGame(
        'ruleset="classic" bases="1--"',
        `<bunt-chart></bunt-chart>${ROLLER}`,
      );
      await roller.click('Roll');
      expect([sources('roll'), sources('play')]).to.eql([['dice-roller'], ['dice-roller']]);
      expect(game.element.state.log).to.have.length(1);
      expect(chart.result).to.contain(lastPlay().result.summary);
      expect(faces(roller)).to.eql([`1-56: ${lastPlay().play.inputs!.number}`]);
    });

    it('shares the dice with the chart, whichever they are typed in', async () => {
      const [, chart, roller] = await showGame(
        'bases="1--" bunt-grade="A"',
        `<bunt-chart></bunt-chart>${ROLLER}`,
      );
      await roller.enter({ d100: 50 });
      expect(chart.input('d100').value).to.equal('50');
      expect(roller.focused).to.equal('Fielder d6');
      await chart.enter({ fielderD6: 3 });
      expect(sources('play')).to.eql(['bunt-chart']);
    });

    it('serves the first chart that is allowed, then the one touched last', async () => {
      const [, , , outs, roller] = await showGame(
        'bases="1-3"',
        `<bunt-chart></bunt-chart><squeeze-resolver></squeeze-resolver><out-chart></out-chart>${ROLLER}`,
      );
      expect(roller.questions).to.eql(['d100', 'fielderD6', 'twoD6']);
      await outs.click('6 SS');
      expect(roller.questions).to.eql(['twoD6']);
    });

    it('asks for a rating that its roll lacks', async () => {
      const [, , roller] = await showGame('bases="1--" seed="1"', `<bunt-chart></bunt-chart>${ROLLER}`);
      await roller.click('Roll');
      await roller.choose('buntGrade', 'A');
      expect(sources('play')).to.eql(['dice-roller']);
    });

    it('says why there is nothing to roll', async () => {
      const [, , roller] = await showGame('', `<squeeze-resolver></squeeze-resolver>${ROLLER}`);
      expect(roller.result).to.contain('Needs a runner on third');
      expect(roller.buttons()).to.eql([]);
    });

    it('does not play a chart that is readonly or has a bad attribute', async () => {
      const [game, , , roller] = await showGame(
        'ruleset="classic" bases="1--"',
        `<bunt-chart readonly></bunt-chart><bunt-chart dice-chart="odd"></bunt-chart>${ROLLER}`,
      );
      await roller.click('Roll');
      expect(game.element.state.log).to.have.length(0);
    });

    it('shows no dice for a preview, since none were thrown', async () => {
      const [, chart, roller] = await showGame(
        'mode="reference" bases="1--"',
        `<bunt-chart></bunt-chart>${ROLLER}`,
      );
      await chart.tapRow('Sacrifice');
      expect(faces(roller)).to.eql(['d100: not thrown', 'd6: not thrown']);
    });
  });
});
