<script>
  import 'smallball';

  let pitcherUp = $state(false);
  let plays = $state([]);
</script>

<button onclick={() => (pitcherUp = true)}>Two on, pitcher up</button>
<bunt-chart
  bases={pitcherUp ? '12-' : '1--'}
  inputs={{ buntGrade: pitcherUp ? 'F' : 'A' }}
  onsmallball-play={({ detail }) => plays.push(detail.result.summary)}
></bunt-chart>
<output>{plays.join('\n')}</output>
