import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@askfacts/source', 'node'] } },
  test: {
    include: ['packages/*/src/**/*.test.ts', 'tools/**/*.test.ts'],
    // Tests run the real model, which the first of them has to download and build.
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
