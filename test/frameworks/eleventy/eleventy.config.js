import { fileURLToPath } from 'node:url';
import lit from '@lit-labs/eleventy-plugin-lit';

export default function (config) {
  config.addPlugin(lit, { componentModules: [fileURLToPath(import.meta.resolve('smallball'))] });
}
