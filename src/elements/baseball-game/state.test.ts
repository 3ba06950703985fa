import { expect } from '@open-wc/testing';
import { events, showGame } from '../testing/page.js';
import { rendered } from '../testing/view.js';

const CLASSIC = 'ruleset="classic" bases="1--"';
const BUNT = '<bunt-chart></bunt-chart>';

const bat = (game, ...results) =>
  results.forEach((atBat) => game.record({ chart: 'basic/at-bat', inputs: { atBat } }));

describe('a game’s state', () => {
  afterEach(() => {
    localStorage.clear();
    delete navigator.storage.persist;
  });

  it('cannot be changed by what the game hands out, nor can the next game’s', async () => {
    const [{ element: game }] = await showGame(CLASSIC);
    expect(Reflect.set(game.state.score.away, 0, 7)).to.be.false;
    bat(game, 'single', 'strikeout');
    game.toJSON().log.reverse();
    expect(game.state.log.map(({ play }) => play.inputs.atBat)).to.eql(['single', 'strikeout']);
    game.reset();
    const next = document.createElement('baseball-game');
    expect([game.state.score.away, next.state.score.away]).to.eql([[0], [0]]);
  });

  it('can be read before the game is attached, which fires nothing; the stored game wins over `bases`', async () => {
    navigator.storage.persist = async () => true;
    const [{ element: first }] = await showGame(`${CLASSIC} storage-key="kept"`);
    bat(first, 'triple');
    const stored = JSON.stringify(localStorage);
    const game = document.createElement('baseball-game');
    let changes = 0;
    game.addEventListener('smallball-change', () => changes++);
    game.setAttribute('storage-key', 'kept');
    expect([game.state.bases, changes]).to.eql(['--3', 0]);
    game.setAttribute('bases', '12-');
    first.replaceWith(game);
    await game.updateComplete;
    expect([game.state.bases, JSON.stringify(localStorage)]).to.eql(['--3', stored]);
  });

  it('starts the seed’s dice again with reset()', async () => {
    const [game, chart] = await showGame(`${CLASSIC} seed="opening day"`, BUNT);
    for (let round = 0; round < 3; round++) {
      await chart.roll();
      game.element.reset();
    }
    const numbers = events('play').map(({ play }) => play.inputs.number);
    expect(numbers).to.eql(Array(3).fill(numbers[0]));
  });

  it('has the preset ratings, which the panel shows', async () => {
    const [game] = await showGame('controls batter-run="9"');
    await game.click('Batter and ratings: RUN\u00a09');
    expect(game.get('select[name=batterRun]').value).to.equal('9');
  });

  it('has a bad file’s error until the next play', async () => {
    const [game, chart] = await showGame(CLASSIC, BUNT);
    expect(game.element.load('not a game').status).to.equal('invalid');
    await rendered();
    expect(game.has('error')).to.be.true;
    await chart.enter({ number: 2 });
    expect([game.element.error, game.has('error')]).to.eql([null, false]);
  });

  for (const isGranted of [true, false]) {
    it(`asks once for lasting storage, and says if it is not granted (granted: ${isGranted})`, async () => {
      let asked = 0;
      navigator.storage.persist = async () => ++asked && isGranted;
      const [game, log] = await showGame('storage-key="kept"', '<play-log></play-log>');
      expect(asked).to.equal(0);
      bat(game.element, 'single', 'walk');
      await rendered();
      expect([asked, log.text('card').includes('A download is the only safe copy')]).to.eql([1, !isGranted]);
    });
  }

  it('asks for no storage when it keeps nothing', async () => {
    let asked = 0;
    navigator.storage.persist = async () => ++asked;
    const [game] = await showGame('');
    bat(game.element, 'single');
    expect(asked).to.equal(0);
  });
});
