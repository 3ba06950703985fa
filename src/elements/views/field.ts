import { html, svg, type TemplateResult } from 'lit';
import { runnersOn, type Bases } from '../../core/model/bases.js';
import { range } from '../../core/model/dice.js';
import type { Effect, Move } from '../../core/model/play.js';

type Point = readonly [x: number, y: number];

const spot = (base: number): Point => [[50, 78, 50, 22][base % 4]!, [80, 52, 24, 52][base % 4]!];

/** The points that a runner passes. One who is out stops short of the base, which another may hold. */
function route({ from, to, out }: Move): Point[] {
  const points = range(Math.min(from, to), Math.max(from, to)).map(spot);
  if (to < from) points.reverse();
  if (out && (to || !from)) {
    const [x, y] = points.at(-1)!;
    const [backX, backY] = to > from ? spot(to - 1) : from ? spot(to + 1) : [x + 40, y];
    points.splice(to > from ? -1 : 1, 1, [x + (backX - x) * 0.4, y + (backY - y) * 0.4]);
  }
  return points;
}

/** Everyone to draw: those on base, those put out, and those who scored. */
export function movesToDraw(bases: Bases, effect?: Effect): Move[] {
  const moves = effect?.moves ?? [];
  const placedByHand = runnersOn(bases).filter((base) => !moves.some(({ to, out }) => to === base && !out));
  return [
    ...moves.filter(({ to, out }) => out || (to > 3 ? effect!.runs : to && effect!.outs < 3)),
    ...placedByHand.map((base) => ({ from: base, to: base, out: false })),
  ];
}

export function drawField(moves: readonly Move[], runs?: number): TemplateResult {
  const token = (move: Move) =>
    svg`<g class=${move.out ? 'out' : 'runner'} transform="translate(${route(move).at(-1)})"><circle r="6" />
      <text y="2.5">${move.out ? '✕' : move.to > 3 ? `+${runs}` : ''}</text></g>`;
  return html`<svg viewBox="0 0 100 92" aria-hidden="true">
    <path class="grass" d="M50 89 1 40a50 50 0 0 1 98 0z" />
    <path class="dirt" d="M50 89 11 50a39.5 39.5 0 0 1 78 0z" />
    <path class="grass" d="m50 73 21-21-21-21-21 21z" />
    <path class="chalk" d="M6 36l44 44 44-44" />
    <circle class="dirt" cx="50" cy="52" r="4" />
    <path class="bag" d="M46 76h8v4l-4 4-4-4zM78 46l6 6-6 6-6-6zM50 18l6 6-6 6-6-6zM22 46l6 6-6 6-6-6z" />
    ${moves.map((move) => svg`<path class="trail" d="M${route(move)}" />`)}
    <g>${moves.map(token)}</g>
  </svg>`;
}

/** Runs each drawn player along his route. */
export function animateField(root: ParentNode, moves: readonly Move[]): void {
  if (matchMedia('(prefers-reduced-motion)').matches) return;
  root.querySelectorAll('g g').forEach((token, i) => {
    const transform = route(moves[i]!).map(([x, y]) => `translate(${x}px,${y}px)`);
    if (transform[1]) token.animate({ transform }, 250 * transform.length);
  });
}
