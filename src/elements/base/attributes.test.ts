import { expect } from '@open-wc/testing';
import { events, lastPlay, show, showGame } from '../testing/page.js';

const BASES = {
  '1-3': [
    '1-3',
    '13',
    '1,3',
    '1 3',
    '103',
    '1_3',
    '1–3',
    '1st and 3rd',
    'First & Third',
    'corners',
    ' CORNERS ',
    '“1-3”',
  ],
  '1--': ['1--', '1', '1—', 'first'],
  123: ['123', 'loaded'],
  '---': ['---', 'empty', 'none', ''],
};

describe('attributes and dice as people type them', () => {
  for (const [bases, spellings] of Object.entries(BASES)) {
    it(`every spelling of the bases ${bases} means the same`, async () => {
      for (const text of spellings) {
        const [{ element }] = await showGame(`bases="${text}"`);
        expect(element.error ?? element.state.bases, text).to.equal(bases);
      }
    });
  }

  it('letter case, spaces and an editor’s curly quotes do not matter', async () => {
    const [chart] = await show(
      `<BUNT-CHART RULESET=" Payoff " Chart="Payoff/Sacrifice" bases=“12-” outs=”1” bunt-grade=‘b’ d10-zero=" TEN"></BUNT-CHART>`,
    );
    await chart.enter({ d100: 50, fielderD6: ' 1 ' });
    const { play } = lastPlay();
    expect([play.chart, play.bases, play.outs, play.inputs.buntGrade]).to.eql([
      'payoff/sacrifice',
      '12-',
      1,
      'B',
    ]);
  });

  it('a boolean written as "false" is false', async () => {
    const flags = (value) =>
      `compact="${value}" readonly="${value}" collapsed="${value}" infield-in="${value}"`;
    const [plain, ...others] = await show(
      ['', flags('false'), flags(' False ')].map((given) => `<out-chart ${given}></out-chart>`).join(''),
    );
    const shown = (chart) => [chart.text('card'), chart.buttons(), chart.all('input:checked').length];
    expect(plain.has('table')).to.be.true;
    expect(others.map(shown)).to.eql([shown(plain), shown(plain)]);
  });

  it('a d100 is read with or without its leading zero', async () => {
    for (const d100 of ['00', '0', '07', '7']) {
      const [chart] = await show('<bunt-chart bunt-grade="A"></bunt-chart>');
      await chart.enter({ d100, fielderD6: 1 });
    }
    expect(events('play').map(({ play }) => play.inputs.d100)).to.eql([0, 0, 7, 7]);
  });

  for (const [name, value, accepted, mended] of [
    ['bases', '101', '1-3', '12-'],
    ['outs', '3', '0, 1 or 2', '2'],
    ['bunt-grade', 'E', 'A, B, C, D or F', 'F'],
    ['ruleset', 'modern', 'payoff or classic', 'classic'],
  ]) {
    it(`${name}="${value}" gets a message that names the value and what is accepted`, async () => {
      const [chart] = await show(`<bunt-chart ${name}="${value}"></bunt-chart>`);
      expect(chart.text('error')).to.contain(value).and.contain(accepted).and.equal(chart.element.error);
      expect(events('error').map(({ message }) => message)).to.eql([chart.element.error]);
      expect(chart.buttons()).to.eql([]);
      await chart.set(name, mended);
      expect([chart.has('roll'), chart.element.error]).to.eql([true, null]);
    });
  }
});
