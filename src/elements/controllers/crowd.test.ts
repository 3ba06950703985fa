import { expect, fixture, waitUntil } from '@open-wc/testing';
import '../bunt-chart/index.js';

const hasOdds = (chart) => chart.shadowRoot.querySelector('[part=chance]') !== null;

/** The charts as they are before the next frame. */
async function mount(count) {
  const page = await fixture('<main></main>');
  page.innerHTML = '<bunt-chart bases="1--"></bunt-chart>'.repeat(count);
  const charts = [...page.querySelectorAll('bunt-chart')];
  await Promise.all(charts.map((chart) => chart.updateComplete));
  return charts;
}

describe('a page of charts', () => {
  it('with a dozen draws them all at once, each at its true height', async () => {
    const charts = await mount(12);
    expect(charts.every(hasOdds)).to.equal(true);
    expect(new Set(charts.map((chart) => chart.offsetHeight)).size).to.equal(1);
  });

  it('with more finishes the later ones unasked, each at its true height', async () => {
    const charts = await mount(15);
    expect(charts.map(hasOdds).indexOf(false)).to.equal(3);
    await waitUntil(() => charts.every(hasOdds), 'the tables', { timeout: 10_000 });
    expect(new Set(charts.map((chart) => chart.offsetHeight)).size).to.equal(1);
  });

  it('is drawn whole when its address names a place in it', async () => {
    history.replaceState(null, '', '#end');
    const charts = await mount(15).finally(() => history.replaceState(null, '', location.href.split('#')[0]));
    expect(charts.every(hasOdds)).to.equal(true);
  });

  it('prints every table, however soon', async () => {
    const charts = await mount(15);
    dispatchEvent(new Event('beforeprint'));
    expect(charts.every(hasOdds)).to.equal(true);
  });
});
