export { packedBuild } from '../../scripts/lib/pack.js';
