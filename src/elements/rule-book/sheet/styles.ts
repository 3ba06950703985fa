import { css } from 'lit';

/** A book on paper: one page, on Letter or A4, with no type under 9 pt. */
export const sheetStyles = css`
  .sheet {
    color: #000;
    font:
      9pt/1.14 Arial,
      'Liberation Sans',
      Helvetica,
      sans-serif;
  }
  .sheet :is(h1, h2) {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 2mm;
    margin: 0;
    white-space: nowrap;
  }
  .sheet h1 {
    margin-bottom: 2mm;
    border-bottom: 2pt solid;
    font-size: 15pt;
  }
  .sheet h2 {
    border-bottom: 1pt solid;
    font-size: 10.5pt;
  }
  .sheet .readings {
    margin: 1mm 0 0;
    padding-top: 2pt;
    border-top: 1pt solid;
  }
  .sheet .readings :is(h2, p) {
    display: inline;
    margin-right: 3pt;
    border: 0;
  }
  .sheet .house h2 {
    white-space: normal;
  }
  .sheet :is(small, sup, .code) {
    font-size: 9pt;
    font-weight: 400;
  }
  /* Raised without spreading the lines. */
  .sheet sup {
    position: relative;
    top: -2.5pt;
    margin-left: 1pt;
    line-height: 0;
    vertical-align: baseline;
  }
  .sheet section {
    margin-bottom: 2.2mm;
    break-inside: avoid;
  }
  .sheet p {
    margin: 1.5pt 0 0;
  }
  .sheet .halves {
    columns: 2;
    column-gap: 5mm;
  }
  .sheet table {
    width: 100%;
    border-collapse: collapse;
  }
  .sheet tr {
    break-inside: avoid;
  }
  .sheet :is(th, td) {
    padding: 1pt 3pt 1pt 0;
    border-bottom: 0.4pt solid #888;
    text-align: left;
    vertical-align: baseline;
  }
  .sheet :is(th, td):last-child {
    padding-right: 0;
  }
  .sheet thead th {
    vertical-align: bottom;
  }
  .sheet .lines th {
    width: 21mm;
  }
  .sheet :is(.short, .ranges) tr > :first-child {
    width: 11mm;
  }
  .sheet .ranges tr > :not(:first-child) {
    text-align: center;
  }
  .sheet .columns tr > :not(:last-child) {
    padding-right: 6pt;
  }
  .sheet .built-in .columns [scope='row'] {
    white-space: nowrap;
  }
  .sheet .house :is(td, h2) {
    overflow-wrap: break-word;
  }
  .sheet .numbers {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    column-gap: 3mm;
  }
  .sheet .numbers tr > :not(:first-child) {
    padding-inline: 3pt 2pt;
    border-left: 0.4pt solid #888;
  }
  .sheet .numbers td {
    white-space: nowrap;
  }
  .sheet .numbers [scope='row'] {
    width: 5.5mm;
    padding-right: 3pt;
    text-align: right;
  }
  .sheet .weights {
    display: flex;
    flex-wrap: wrap;
  }
  .sheet .weights span {
    min-width: 12.5%;
    padding-right: 3pt;
  }
  .sheet .weights b {
    display: inline-block;
    min-width: 1.5em;
    text-align: right;
  }

  @media screen {
    .sheet {
      display: none;
    }
  }
`;
