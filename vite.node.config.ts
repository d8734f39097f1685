import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

/** The programs that run under Node, by `--mode`. */
const PROGRAMS: Record<string, { input: Record<string, string>; outDir: string }> = {
  cli: { input: { framelab: 'src/cli/main.ts' }, outDir: 'dist' },
  draw: { input: { draw: 'src/build/draw.ts' }, outDir: '.cache/draw' },
  record: { input: { record: 'src/build/record.ts' }, outDir: '.cache/record' },
  schemas: { input: { schemas: 'src/build/schemas.ts' }, outDir: '.cache/schemas' },
  bench: { input: { bench: 'tests/bench/main.ts' }, outDir: '.cache/bench' },
};

export default defineConfig(({ mode }) => ({
  logLevel: 'warn',
  publicDir: false,
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  // One bundle starts faster than a tree of modules; only packages with native parts stay outside it.
  ssr: { noExternal: true, external: ['@napi-rs/canvas', '@playwright/test'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: PROGRAMS[mode].outDir,
    // As for the page, top-level constants stay constants.
    rolldownOptions: { input: PROGRAMS[mode].input, output: { topLevelVar: false } },
  },
}));
