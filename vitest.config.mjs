import { defineConfig } from 'vitest/config';

const TEST_FILES = '**/*.test.{ts,mjs}';
const WORKBENCH = 'test/editor/workbench';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: [`test/${TEST_FILES}`],
          exclude: [`${WORKBENCH}/**`],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'editor',
          include: [`${WORKBENCH}/${TEST_FILES}`],
          // One worker runs every file, after the unit tests, so that all share one VS Code.
          isolate: false,
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
