/** The fields that each example fills, by the value of its option. */
export const EXAMPLES: Record<string, Record<string, string>> = {
  '': {
    name: 'Hit and run (house rule)',
    'allowed-bases': '1--',
    'max-outs': '1',
    table: `Roll,Result
2-3,Lined into a double play
4-9,"Ground out, runner advances"
10+,"Single, runner to third"`,
  },
  steal: {
    'allowed-bases': '1-- -2-',
    table: `Steal
2d6,Fast,Average,Slow
2,Pickoff,Pickoff,Pickoff
3-4,CS,CS,CS
5-6,SB,CS,CS
7-8,SB,SB,CS
9-11,SB,SB,SB
12,Wild pitch*,Wild pitch*,Wild pitch*
* No steal is scored.`,
  },
  sacrifice: {
    'allowed-bases': '1-- -2- 12-',
    table: `Sacrifice bunt
Bunt grade,A,B,C,D,F,Result
Popped up,0,0-2,0-3,0-5,0-7,Batter out
Bunted too hard,1-2,3-5,4-6,6-9,8-14,Go to Hard bunt
Lead runner out,3-6,6-10,7-15,10-24,15-33,"Lead runner out, batter safe. Others advance."
Sacrifice,7-92,11-90,16-89,25-87,34-84,"Batter out, runners advance"
Missed,93-94,91-94,90-94,88-94,85-94,Go to Missed bunt
Bobbled,95-99,95-99,95-99,95-99,95-99,Go to Error check

Hard bunt
When,Result
Runner on first,"Double play: lead runner and batter out, others advance"
Otherwise,"Batter out, runners hold"

Missed bunt
Number of earlier misses,Result
None,Missed bunt
One,Strikeout

Error check
d6,Result
Above E*,"Sacrifice and error, batter safe"
Otherwise,Sacrifice
* The E of the fielder who has the ball.`,
  },
  'infield-in': {
    'allowed-bases': '--3 1-3 -23 123',
    table: `Infield in
2d6,Bases not loaded,Bases loaded
2-5,"Ground out, runner on first advances","Double play: runner on third and batter out, others advance"
6-8,"Runner on third out at home, batter safe, others advance",Go to Throw to first
9-10,Single,Single
11-12,Go to Play at home,Go to Play at home

Throw to first
d10,Result
0 to batter’s RUN,"Force out at home, others advance"
Otherwise,"Double play: runner on third and batter out, others advance"

Play at home
2d6,Result
10+,"Runner on third out at home, batter safe, others advance"
Up to runner’s RUN,"Batter safe, runners advance"
Otherwise,"Runner on third out at home, batter safe, others advance"`,
  },
  book: {
    table: `Sandlot Nine

Swing
d100 / Batter,Weak,Average,Star
1-19,Go to Hits,Go to Hits,Go to Hits
20-24,Go to Outs,Go to Hits,Go to Hits
25-28,Go to Outs,Go to Outs,Go to Hits
29-36,Walk,Walk,Walk
37,Error,Error,Error
38-100,Go to Outs,Go to Outs,Go to Outs

Hits
d20,Result
1-2,Home run
3,Triple
4-7,Double
8-13,"Single, runners advance 2"
14-20,Single

Outs
d10,Result
1-3,Strikeout
4-5,"Ground out, runners advance"
6,"Double play, others advance"
7,Pop up
8-9,"Fly out, runner on third scores"
10,Line out

Steal (runner on first)
d8 / Speed,Slow,Average,Fast
1,CS,CS,CS
2,CS,CS,SB
3-4,CS,SB,SB
5-8,SB,SB,SB

"Bunt (runner on first or second, third open, under two out)"
d6,Result
1,Pop up
2,"Lead runner out, batter safe"
3-5,Sacrifice
6,Bunt single

Squeeze (runner on third and under two out)
d6,Result
1-2,"Runner on third out at home, batter safe, others advance"
3-6,"Batter out, runners advance"`,
  },
  key: {
    table: `Rare plays
d8,Result
1-2,GB(A)
3-4,Catcher’s interference
5,A fan reaches over the wall
6,Rain delay
7-8,Roll again

Key,Plays as
GB(A),"double play, others advance"
A fan reaches over the wall,double
Rain delay,text`,
  },
  squeeze: {
    'allowed-bases': '--3 1-3 -23 123',
    'max-outs': '1',
    table: `Squeeze
Batter’s card,Result
Walk,Walk
Single,Single
Long single,"Single, runners advance 2"
Double,Double
Triple,Triple
Home run,Home run
Ground to first,"Bunt to first, batter out, runners advance"
Ground to second,"Bunt to second, batter out, runners advance"
Ground to short,"Bunt to short, batter out. Runners on second and third hold, others advance."
Ground to third,"Bunt to third, batter out. Runners on second and third hold, others advance."
Ground to pitcher,"1-2-3 double play, others advance"
Long fly,"Fly out, runner on third scores"
Strikeout,"Strikeout, runner on third out at home"
Line to infield,"Line out, runner on third out at home"
Other out,"Batter out, runners hold"`,
  },
};
