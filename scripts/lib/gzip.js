import { gzipSync } from 'node:zlib';

export const gzippedSize = (content) => gzipSync(content, { level: 9 }).length;

export const formatBytes = (count) => count.toLocaleString('en-US');
