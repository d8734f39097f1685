import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { catalog } from './src/build/catalog-plugin.ts';
import { finishSite } from './src/build/site-plugin.ts';

/** The room and all that it imports go in one script and one style sheet, which keeps a first visit to few requests. */
const ROOM = { name: 'room', test: /src[\\/]routes[\\/]\+(page|layout)\./ };

/** V8 folds a top-level `const` into the simulations' hot loops, and cannot once it is rewritten to `var`. */
const KEEP_CONSTANTS = { topLevelVar: false };

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [catalog(), sveltekit(), finishSite()],
  worker: { format: 'es', rolldownOptions: { output: KEEP_CONSTANTS } },
  build: {
    rolldownOptions: {
      // Packing atlases and compiling components are most of the build, as they should be.
      checks: { bundlerTimings: false },
      output: isSsrBuild ? {} : { ...KEEP_CONSTANTS, codeSplitting: { groups: [ROOM] } },
    },
  },
}));
