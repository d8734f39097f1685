import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { catalog } from './src/build/catalog-plugin.ts';

/** The room and all that it imports go in one script and one style sheet, which keeps a first visit to few requests. */
const ROOM = { name: 'room', test: /src[\\/]routes[\\/]\+(page|layout)\./ };

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [catalog(), sveltekit()],
  worker: { format: 'es' },
  build: isSsrBuild ? {} : { rolldownOptions: { output: { codeSplitting: { groups: [ROOM] } } } },
}));
