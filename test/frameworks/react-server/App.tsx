/** @jsxImportSource @lit-labs/ssr-react */
import 'smallball/react';

export const INNING = `<half-inning ruleset="classic" bases="-2-">
  <diamond-view></diamond-view><bunt-chart></bunt-chart>
  <squeeze-resolver></squeeze-resolver><dice-roller></dice-roller>
</half-inning>`;

export const App = ({ inning = INNING }) => (
  <>
    <diamond-view readonly bases="1-3" outs={2} />
    <bunt-chart ruleset="classic" bases="1--" />
    <div dangerouslySetInnerHTML={{ __html: inning }} suppressHydrationWarning />
  </>
);
