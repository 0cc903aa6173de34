import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { SKIM_DIST: JSON.stringify(fileURLToPath(new URL('plugin/dist', import.meta.url))) },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/isolate.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
