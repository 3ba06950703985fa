import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import 'smallball';

@Component({
  selector: 'main',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button (click)="pitcherUp.set(true)">Two on, pitcher up</button>
    <bunt-chart
      [bases]="pitcherUp() ? '12-' : '1--'"
      [inputs]="{ buntGrade: pitcherUp() ? 'F' : 'A' }"
      (smallball-play)="add($event)"
    ></bunt-chart>
    <output>{{ plays().join('\\n') }}</output>
  `,
})
export class App {
  pitcherUp = signal(false);
  plays = signal<string[]>([]);

  add({ detail }: HTMLElementEventMap['smallball-play']) {
    this.plays.update((earlier) => [...earlier, detail.result.summary]);
  }
}
