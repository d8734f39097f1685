import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { catalog } from './src/build/catalog-plugin.ts';

export default defineConfig({
  plugins: [catalog(), sveltekit()],
  worker: { format: 'es' },
});
