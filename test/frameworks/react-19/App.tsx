import { useMemo, useState } from 'react';
import 'smallball/react';

export function App() {
  const [pitcherUp, setPitcherUp] = useState(false);
  const [plays, setPlays] = useState<string[]>([]);
  const inputs = useMemo(() => ({ buntGrade: pitcherUp ? 'F' : 'A' }) as const, [pitcherUp]);

  return (
    <>
      <button onClick={() => setPitcherUp(true)}>Two on, pitcher up</button>
      <bunt-chart
        bases={pitcherUp ? '12-' : '1--'}
        inputs={inputs}
        onsmallball-play={({ detail }) => setPlays([...plays, detail.result.summary])}
      />
      <output>{plays.join('\n')}</output>
    </>
  );
}
