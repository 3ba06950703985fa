import { useEffect, useRef, useState } from 'react';
import type { BuntChart } from 'smallball';
import 'smallball/react';

export function App() {
  const [pitcherUp, setPitcherUp] = useState(false);
  const [plays, setPlays] = useState<string[]>([]);
  const chart = useRef<BuntChart>(null);

  useEffect(() => {
    const listening = new AbortController();
    chart.current?.addEventListener(
      'smallball-play',
      ({ detail }) => setPlays((earlier) => [...earlier, detail.result.summary]),
      { signal: listening.signal },
    );
    return () => listening.abort();
  }, []);

  return (
    <>
      <button onClick={() => setPitcherUp(true)}>Two on, pitcher up</button>
      <bunt-chart
        ref={chart}
        bases={pitcherUp ? '12-' : '1--'}
        bunt-grade={pitcherUp ? 'F' : 'A'}
        readonly={false}
      />
      <output>{plays.join('\n')}</output>
    </>
  );
}
