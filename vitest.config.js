import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** The engine suites take longest, so neither worker is left alone with one at the end. */
class EnginesFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (/engines?\.test\.js$/.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    // Each file would otherwise load the whole compiler again.
    isolate: false,
    sequence: { sequencer: EnginesFirst },
  },
});
