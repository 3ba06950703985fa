/**
 * Deflate's preset dictionary: what most games say, so that none has to spell it out. Text that was written with it
 * can be read only with these very characters, so they must never change, however the charts come to be worded.
 */
export const PHRASES = [
  '[{"version":2,"name":"","dice":"2d6","columns":["Roll","Result"],"rows":[["',
  '["payoff",["---",0,1,"top",{"away":[0],"home":[]},false],[]],[],[],[],{}]',
  '["substitute",null,null,null,null,1,{"pitcher":null,"batter":null}],["away","No. 1"],["home","Pitcher"],',
  '["event",["The runner steals second.",[[1,2,false,null,"steal"]],[null,"SB",false,false,false,0] is caught stealing ',
  'is hit by a pitch reaches on an error. is forced at is thrown out at That ends the inning.",null,null,["single",[[0,1]]]],',
  'On the squeeze, the bunt is popped up the batter misses the bunt throws the runner out at home, no run counts',
  '["payoff/squeeze","Squeeze",["payoff/infield-in","Infield in",["classic/sacrifice","payoff/bunt-for-hit","Bunt for a hit",',
  '["play",["On the bunt, the pitcher ["SH","SH 1-3",[["payoff/sacrifice","sacrifice","C"]]],["Sacrifice",[1,[[3,1]],true,false],',
  '"Sacrifice bunt",["Sacrifice (C: 16-89)"],{"d100":"d100","fielderD6":"d6"},"bunt"],',
  'lines out to "line-out","caught"]]],["Line out",["Line out (Otherwise)"],{},"line"],',
  'pops out to the catcher.",[["payoff/pop-out","caught"]]],["Pop-up","Pop out",["Pop-up (Fair or foul)"],{},"pop"],',
  '["The first baseman starts a 6-4-3 double play, DP",true,true,false,0],"double-play"]]],["Double play (Up to both DPs)"],',
  '["The shortstop gets the force at second, and the batter is safe at first.",[[1,2,true,"force"],[0,1,false]],["FC","FC 6-4",',
  '"force-out"]]],["Force out",[6,[[4,2]],false,false],"Ground out",["Force at second (Any other roll)"],{"twoD6":"2d6"},"twoD6":[',
  'Deep fly (Wheelhouse)Shallow fly (Tough, or In play)"pitch":"wheelhouse"',
  '["The batter flies out to left, center, right, and the runners hold.",[[0,1,true,"catch"]],["OUT","F8",',
  '[["payoff/fly-out","routine"]]],["Fly out",[8,[],false,false],"Fly out",["Routine fly (Two out, or nobody past first)"],{},"fly"],',
  '["The second baseman makes the out himself["The third baseman gets the out at first to end the inning.",[[0,1,true,"force"]],',
  '["OUT","5-3",true,false,false,0],0,[["payoff/ground-out","first-empty"]]],["Ground out",[5,[[3,1]],false,false],',
  '"Ground out",["Out at first (First base empty)"],{},"ground"],["payoff/ground-out",{},[[7,3,3,5,3,4,8,"C",null,5],{"fielder":',
  '["The batter hits a solo home run. two-run homer.",[[0,4,false]],["HR","HR","home-run" triples, ["3B","3B","triple"',
  '["The batter doubles, two runs score, a run scores, and the other runner takes third.",[[3,4,false],["2B","2B","double"',
  '["The batter walks, and the runners take second and third.",[[2,3,false],["BB","BB",false,false,false,0],0,"walk"',
  '["play",["The batter is out, and the runner holds.",[[0,1,true],[1,1,false]],["OUT","OUT",true,false,false,0],"out"',
  '["play",["The batter strikes out.",[[0,0,true,"strikeout"]],["K","K",true,false,false,0],0,[["basic/at-bat","strikeout"]]],',
  '["play",["The batter singles, and the runner takes second.",[[1,2,false],[0,1,false]],["1B","1B",true,false,false,0],0,',
  '[["basic/at-bat","single"]]],null,["basic/at-bat",{},[[],{"atBat":"single"}]]],',
].join('');
