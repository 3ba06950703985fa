import { expect } from '@open-wc/testing';
import { events, lastPlay, show, showGame, sources } from '../testing/page.js';
import { press, rendered, type } from '../testing/view.js';

const DIAMOND = '<diamond-view></diamond-view>';
const BUNT = '<bunt-chart></bunt-chart>';
const OUT = '<out-chart></out-chart>';

describe('<baseball-game>', () => {
  describe('its elements', () => {
    it('share one situation, which each play carries forward', async () => {
      const [game, diamond, bunt, out] = await showGame('bases="1--" bunt-grade="A"', DIAMOND + BUNT + OUT);
      expect([events('play'), events('change')]).to.eql([[], []]);
      expect(bunt.has('field')).to.be.false;
      await bunt.enter({ d100: 50, fielderD6: 1 });
      expect(diamond.situation).to.equal('Runner on second, 1 out');
      expect([bunt.text('line'), bunt.markedRows]).to.eql(['SH 1-3', ['Sacrifice']]);
      await out.click('6 SS');
      expect(game.element.state).to.include({ bases: '-2-', outs: 2 });
      expect(bunt.has('line')).to.be.false;
      expect(sources('play')).to.eql(['bunt-chart', 'out-chart']);
      expect(new Set(sources('change'))).to.eql(new Set(['baseball-game']));
    });

    it('join by `for`, before the game or after it, and games stay apart', async () => {
      const [chart, , , diamond, other] = await show(`<bunt-chart for="a"></bunt-chart><p>Prose.</p>
        <baseball-game id="a" ruleset="classic" bases="1--"></baseball-game>
        <baseball-game><diamond-view for="a"></diamond-view>${DIAMOND}</baseball-game>`);
      await chart.enter({ number: 4 });
      expect(diamond.situation).to.equal('Runners on first and second, no out');
      expect(other.situation).to.equal('Bases empty, no out');
      expect(sources('play')).to.eql(['bunt-chart']);
    });

    it('find a game that arrives later, and follow a move to another', async () => {
      const [diamond] = await show('<diamond-view for="late"></diamond-view>');
      const [game] = await showGame('id="late" bases="--3"');
      expect([diamond.element.error, diamond.situation]).to.eql([null, 'Runner on third, no out']);
      const [other] = await showGame('bases="-2-"');
      await diamond.set('for', null);
      other.element.append(diamond.element);
      game.element.reset();
      await rendered();
      expect(diamond.situation).to.equal('Runner on second, no out');
    });

    it('have one pending play, dropped by another chart or a new situation', async () => {
      const [game, diamond, bunt, out] = await showGame('bases="1--" bunt-grade="A"', DIAMOND + BUNT + OUT);
      await bunt.enter({ d100: 50 });
      await out.click('6 SS');
      expect(bunt.input('d100').value).to.equal('');
      expect(game.element.state.pending!.chart).to.equal('payoff/ground-out');
      await diamond.click('1 out');
      expect(game.element.state.pending).to.be.null;
      expect(out.pressed('[data-name=fielder]')).to.eql([]);
    });

    it('take its presets, unless they have their own', async () => {
      const [, plain, own] = await showGame(
        'bases="1--" bunt-grade="A"',
        `${BUNT}<bunt-chart bunt-grade="F"></bunt-chart>`,
      );
      expect([plain, own].flatMap((chart) => chart.pressed('[data-name=buntGrade]'))).to.eql(['A', 'F']);
    });

    it('take a ruling’s attribute when its property is undefined', async () => {
      const [game, out] = await showGame(
        'bases="--3" d10-zero="ten"',
        '<out-chart chart="payoff/infield-in"></out-chart>',
      );
      game.element.rulings = { d10Zero: undefined };
      await rendered();
      expect(await out.rules('notes')).to.contain('0 counts as 10');
    });

    it('take a preset that the page changes, over an earlier choice', async () => {
      const [game, bunt] = await showGame('mode="reference" bases="1--" bunt-grade="A"', BUNT);
      await bunt.choose('buntGrade', 'C');
      await game.set('bunt-grade', 'F');
      expect(bunt.pressed('[data-name=buntGrade]')).to.eql(['F']);
    });

    it('carry nothing forward in reference mode', async () => {
      const [game, diamond, bunt, squeeze] = await showGame(
        'mode="reference" ruleset="classic" bases="1--"',
        `${DIAMOND + BUNT}<squeeze-resolver></squeeze-resolver>`,
      );
      await bunt.enter({ number: 2 });
      await bunt.enter({ number: 9 });
      expect(events('play').map(({ play }) => play.bases)).to.eql(['1--', '1--']);
      expect(game.element.state.log).to.eql([]);
      expect(squeeze.result).to.contain('needs a runner on third');
      await diamond.click('Third base');
      expect(squeeze.result).to.equal('');
      expect(bunt.result).to.contain('squeeze');
    });
  });

  describe('corrections', () => {
    it('replace the play when a die was mistyped', async () => {
      const [game, bunt] = await showGame('bases="1--"', BUNT);
      await bunt.choose('buntGrade', 'A');
      await bunt.enter({ d100: 5, fielderD6: 1 });
      await bunt.click('Correct');
      expect(game.element.state).to.include({ bases: '1--', outs: 0 });
      await bunt.enter({ d100: 50 });
      expect(game.element.state).to.include({ bases: '-2-', outs: 1 });
      expect(game.element.state.log).to.have.length(1);
    });

    it('replace the play when a rating was, and the right one is remembered', async () => {
      const [game, out] = await showGame('bases="1--"', OUT);
      await out.click('6 SS');
      await out.enter({ twoD6: 5, batterDp: 7, pitcherDp: 3 });
      await out.click('Correct');
      await out.enter({ pitcherDp: 8 });
      expect(out.text('line')).to.equal('6-4-3 DP');
      expect(game.element.state.log).to.have.length(1);
      expect(game.element.state.inputs).to.eql({ pitcherDp: 8 });
    });

    it('reach back over the third out, and can leave the play as it was', async () => {
      const [game, bunt] = await showGame('ruleset="classic" bases="1--" outs="1"', BUNT);
      await bunt.enter({ number: 5 });
      const { log } = game.element.state;
      await bunt.click('Correct');
      expect(game.element.state.half).to.equal('top');
      await bunt.click('Play it');
      expect(game.element.state).to.deep.include({ half: 'bottom', log });
    });

    it('keep the keyboard in the chart, off any button that would play', async () => {
      const [game, bunt] = await showGame('ruleset="classic" bases="1--"', BUNT);
      await bunt.enter({ number: 2 });
      await bunt.tabTo('Correct');
      await press('Enter');
      expect(game.element.state.log).to.eql([]);
      expect(bunt.focused).to.be.oneOf(['Number', 'result']);
    });
  });

  describe('turns at bat', () => {
    it('end on a pitcher’s card that stands, which one undo takes back', async () => {
      const [{ element: game }, bunt] = await showGame('ruleset="classic" bases="1--"', BUNT);
      await bunt.click('Rules');
      await bunt.choose('pitcherCard', 'Walk');
      expect([game.state.bases, game.state.inputs, sources('play')]).to.eql(['12-', {}, ['bunt-chart']]);
      game.undo();
      expect([game.state.bases, game.state.inputs]).to.eql(['1--', {}]);
    });

    it('count a missed bunt against the same batter only', async () => {
      const [, bunt] = await showGame('bases="1--"', BUNT);
      await bunt.choose('buntGrade', 'A');
      await bunt.enter({ d100: 93 });
      expect(bunt.input('misses').checked).to.be.true;
      await bunt.enter({ d100: 93 });
      expect(lastPlay().result.scoring.result).to.equal('K');
      await bunt.click('Rules');
      expect(bunt.input('misses').checked).to.be.false;
      expect(bunt.pressed('[data-name=buntGrade]')).to.eql([]);
    });

    it('do not replay the last play’s dice when the next is begun', async () => {
      const [game, bunt] = await showGame('bases="1--"', BUNT);
      await bunt.choose('buntGrade', 'A');
      await bunt.enter({ d100: 50, fielderD6: 1 });
      await bunt.choose('buntGrade', 'B');
      expect(game.element.state.log).to.have.length(1);
      expect(bunt.has('line')).to.be.false;
    });

    it('return to a chart’s preset rating for the next batter', async () => {
      const [, bunt] = await showGame('bases="1--"', '<bunt-chart bunt-grade="A"></bunt-chart>');
      await bunt.choose('buntGrade', 'F');
      await bunt.enter({ d100: 50, fielderD6: 1 });
      expect(lastPlay().play.inputs!.buntGrade).to.equal('F');
      expect(bunt.pressed('[data-name=buntGrade]')).to.eql(['A']);
    });

    it('let a runner’s RUN follow him', async () => {
      const [game, bunt, squeeze] = await showGame(
        'controls',
        `${BUNT}<squeeze-resolver></squeeze-resolver>`,
      );
      await bunt.click('Bunt for a hit');
      await bunt.enter({ twoD6: 5, d10: 1, batterRun: 9 });
      await game.click('Double');
      await squeeze.enter({ d100: 50, fielderD6: 1, twoD6: 9 });
      expect(lastPlay().play.inputs!.runner3Run).to.equal(9);
    });
  });

  describe('controls', () => {
    it('record plain results, and announce the score and the turn of the inning', async () => {
      const [game] = await showGame('controls');
      await game.click('Walk', 'Home run', 'Strikeout', 'Strikeout', 'Strikeout');
      expect(game.text('scoreboard')).to.equal('Bottom 1: Away 2, Home 0');
      expect(game.part('scoreboard').role).to.equal('status');
      expect(sources('play')).to.eql(Array(5).fill('baseball-game'));
    });

    it('fire the roll and the play of a chart on the keypad', async () => {
      const [game] = await showGame('controls ruleset="classic" bases="1--" seed="1"');
      await game.click('Sacrifice bunt');
      expect(game.element.state.pending!.chart).to.equal('classic/sacrifice');
      await game.click('Roll');
      expect(events('roll')[0]!.dice[0]!.value).to.equal(lastPlay().play.inputs!.number);
    });

    it('keep the focus in the keypad, off any key that now means something else', async () => {
      const [game] = await showGame('controls');
      await game.tabTo('Ground out');
      await press('Enter', 'Enter');
      expect(game.element.state.log).to.eql([]);
      await press('Tab', 'Tab', 'Enter');
      expect(lastPlay().result.scoring.line).to.equal('1-3');
    });

    it('keep their keys in place, with the pitcher’s line above them', async () => {
      const [game] = await showGame('controls');
      const keys = game.buttons('[part=at-bat]');
      await game.click('Home run', 'Strikeout', 'Single');
      expect(game.buttons('[part=at-bat]')).to.eql(keys);
      expect(game.texts('.facing p')).to.eql(['Facing Pitcher · ⅓ IP, 3 BF, 1 R']);
    });

    it('change who starts before the first pitch, and make a double switch as one step', async () => {
      const [game] = await showGame('controls');
      const lineup = [...'ABCDEFGH'].map((name, i) => ({ name, position: i + 2 }));
      const team = {
        name: 'Owls',
        lineup: [...lineup, { name: 'Ace', position: 1 }],
        pitcher: { name: 'Ace' },
        bench: [{ name: 'Moss' }],
        bullpen: [{ name: 'Lefty' }, { name: 'Reed' }],
      };
      game.element.act({ type: 'team', side: 'home', team });
      await rendered();
      await game.click('Reliever', 'Lefty');
      const { log, teams } = game.element.state;
      expect([log, teams.home.pitcher.name, teams.home.lineup[8].name]).to.eql([[], 'Lefty', 'Lefty']);
      await game.click('Walk', 'More…', 'Double switch', 'Reed');
      await press('f', 'm');
      expect(game.element.state.log.slice(1).map(({ substitute }) => substitute)).to.eql([
        { side: 'home', slot: 6, name: 'Reed', position: 1 },
        { side: 'home', slot: 9, name: 'Moss', position: 7 },
      ]);
      await game.click('Undo');
      expect(game.element.state.log).to.have.length(1);
    });

    it('switch an optional chart off before the first play', async () => {
      const [game, bunt] = await showGame('controls', BUNT);
      expect(bunt.buttons()).to.include('Bunt for a hit');
      await game.click('More…', 'Optional charts', 'Use Bunt for a hit');
      expect(bunt.buttons()).not.to.include('Bunt for a hit');
    });

    it('choose, enter and undo a chart play by keys that act only inside the game', async () => {
      const [game] = await showGame('controls', BUNT + OUT);
      await press('w');
      expect(events('play')).to.eql([]);
      await game.tabTo('Single');
      await press('w', 'g', '6');
      for (const value of '578') {
        await type(value);
        await press('Enter');
      }
      expect(lastPlay().result.scoring.line).to.equal('6-4-3 DP');
      await press('z');
      expect(game.element.state).to.include({ bases: '1--', outs: 0 });
    });
  });

  describe('methods', () => {
    it('record a play once, on the game, and never on redo', async () => {
      const [{ element: game }, diamond] = await showGame('bases="1--"', DIAMOND);
      game.record({ chart: 'payoff/pop-out', inputs: { fielder: 4 } });
      game.undo();
      game.redo();
      await rendered();
      expect(sources('play')).to.eql(['baseball-game']);
      expect(events('change').map(({ state }) => state.outs)).to.eql([1, 0, 1]);
      expect(diamond.situation).to.equal('Runner on first, 1 out');
    });

    it('act as the module does, and fire a play only for a chart', async () => {
      const [{ element: game }] = await showGame('');
      game.act({ type: 'play', play: { chart: 'basic/at-bat', inputs: { atBat: 'walk' } } });
      const answer = game.act({ type: 'event', moves: [{ from: 1, to: 2, cause: 'steal' }] });
      expect(answer).to.eql({ status: 'ok', game: game.toJSON() });
      expect(game.act({ type: 'event', moves: [{ from: 1, to: 2 }] }).status).to.equal('invalid');
      expect([game.state.bases, events('play').length]).to.eql(['-2-', 1]);
    });

    it('log a change of situation before a play that names another', async () => {
      const [{ element: game }] = await showGame('bases="1--" outs="2"');
      game.record({ chart: 'basic/at-bat', bases: '123', outs: 0, inputs: { atBat: 'home-run' } });
      const entries = game.state.log.map(({ type, before }) => [type, before.bases, before.outs]);
      expect(entries).to.eql([
        ['edit', '1--', 2],
        ['play', '123', 0],
      ]);
      expect(game.state.score.away).to.eql([4]);
    });

    it('leave the error for a bad attribute standing', async () => {
      const [{ element: game }] = await showGame('controls="banana"');
      expect(game.state.log).to.eql([]);
      expect(game.error).to.contain('banana');
    });

    it('return why a play was not recorded, and change nothing', async () => {
      const [{ element: game }] = await showGame('');
      const { state } = game;
      const answers = [
        game.record({ chart: 'payoff/squeeze' }),
        game.record({ chart: 'payoff/pop-out' }),
        game.record({ chart: 'payoff/pop-out', inputs: { fielder: 9 } }),
      ];
      expect(answers.map(({ status }) => status)).to.eql(['refused', 'needs', 'invalid']);
      expect(game.state).to.equal(state);
    });
  });
});
