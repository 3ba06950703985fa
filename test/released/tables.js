/** House charts for a recording, each as its CSV and its options. */
export const TABLES = {
  'hit and run': [
    'Roll,Batter,Runner on 1st,Ball,Note\n2-3,out,out,line,Right at him\n4-9,out,advances,ground,\n10-12,single,to 3rd,,',
    { name: 'Hit and run', allowedBases: '1--', maxOuts: 1, replaces: 'classic/hit-and-run' },
  ],
  'short forms': ['Dice;Hitter;R1\n1 to 2;K;hold\n3;BB;\n4-6;1B;+2', { allowedBases: ['1--'] }],
  'error in a steal': ['Roll,Batter,Runner on 1st\n1-6,error,to 3rd', { name: 'Steal' }],
  'squeeze by columns': [
    'Roll,Batter,Runner on 3rd,Ball\n0-4,out,scores,bunt\n5-7,safe,out,\n8,holds,out,\n9,error,scores,bunt',
    { name: 'Squeeze', allowedBases: '--3' },
  ],
  'a chart on paper': ['Roll,Result\n1-3,Rain delay\n4-6,Roll on the rare play chart', {}],
  weather: ['Roll,Weather\n11-46,Fair\n51-66,Rain', { name: 'Sky' }],
  'runners only': [
    'Roll,Runner on 1st,Note\n1,scores,\n2,safe,\n3,out,\n4,out at 1st,\n5,out,Wild pitch\n6,holds,',
    { allowedBases: '1--' },
  ],
  'outs on a hit': [
    'Roll,Batter,Runner on 1st\n1-3,single,out\n4-6,single,out at 3rd',
    { allowedBases: '1--' },
  ],
  'a run on a strikeout': ['Roll,Batter,Runner on 3rd\n1-6,strikeout,scores', { allowedBases: '--3' }],
  'plain English': [
    'Roll,Result\n2-6,Ground out to short\n7-12,"Single, runner to third"',
    { allowedBases: '1--' },
  ],
  'two tables': [
    'Steal\n2d6,Fast,Slow\n2-6,SB,CS\n7-12,SB,go to Close play*\n* Not on a left-hander.\n\nClose play\nd20,Result\nup to ARM,CS\notherwise,SB',
    { game: 'Sandlot' },
  ],
  markdown: ['| d6 | Result |\n| - | - |\n| 1-5 | F8 |\n| 6 | HR |', {}],
  'a gap': ['Roll,Batter\n2-5,out\n7-12,single', {}],
};

/** The charts that a release makes of them. */
export const chartsOf = ({ parseChart }) =>
  Object.fromEntries(
    Object.entries(TABLES)
      .map(([name, args]) => [name, parseChart(...args).chart])
      .filter(([, chart]) => chart),
  );
