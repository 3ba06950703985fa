import { packedBuild } from '../../scripts/lib/pack.js';
import { describeInstall } from './installed.js';

describeInstall('the packed tarball', async () => (await packedBuild()).tarball);
