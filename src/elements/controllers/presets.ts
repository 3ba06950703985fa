import type { ReactiveElement } from 'lit';
import type { Inputs } from '../../core/model/inputs.js';
import type { Rulings } from '../../core/model/rulings.js';
import type { Presets } from '../../game/store-state.js';
import type { Read } from '../base/attributes.js';
import { PRESET_ATTRIBUTES, readPresets } from '../base/presets.js';

type Host = ReactiveElement & { inputs?: Inputs; rulings?: Partial<Rulings> };

/** Keeps the preset attributes, which are too many to be properties, and reads them with `inputs` and `rulings`. */
export class PresetAttributes {
  #host: Host;
  #attributes: Record<string, string | null> = {};

  constructor(host: Host) {
    this.#host = host;
  }

  attributeChanged(attribute: string, value: string | null): void {
    const name = PRESET_ATTRIBUTES.get(attribute);
    if (name === undefined) return;
    this.#attributes[name] = value;
    this.#host.requestUpdate();
  }

  read(): Read<Presets> {
    return readPresets(this.#attributes, this.#host);
  }
}
