import adapter from '@sveltejs/adapter-static';
import { createHash } from 'node:crypto';

/** The one style attribute in the markup: SvelteKit's, which hides its announcement of a new page. */
const ANNOUNCER_STYLE =
  'position: absolute; left: 0; top: 0; clip: rect(0 0 0 0); clip-path: inset(50%); overflow: hidden; white-space: nowrap; width: 1px; height: 1px';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    // SvelteKit's generated root component uses syntax that Svelte has deprecated.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    // Relative URLs and no fallback page let the build run from any folder of any site.
    paths: { relative: true },
    // A page links the style sheets of all its lazy parts too, and each would be a request.
    inlineStyleThreshold: 4096,
    // The page registers it, once it is playable.
    serviceWorker: { register: false },
    // Written into each page as a meta tag, with the hashes of that page's inline script and style.
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['none'],
        'script-src': ['self'],
        'worker-src': ['self'],
        'style-src': ['self'],
        'style-src-attr': [
          'unsafe-hashes',
          `sha256-${createHash('sha256').update(ANNOUNCER_STYLE).digest('base64')}`,
        ],
        'img-src': ['self', 'blob:', 'data:'],
        'media-src': ['blob:'],
        'font-src': ['self'],
        'connect-src': ['self', 'blob:'],
        'manifest-src': ['self'],
        'base-uri': ['none'],
        'form-action': ['none'],
      },
    },
    typescript: {
      config(config) {
        config.include = config.include.filter((pattern) => !/\/tests?\//.test(pattern));
      },
    },
  },
};
