import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: adapter(),
    // Relative URLs and no fallback page let the build run from any folder of any site.
    paths: { relative: true },
    // A page links the style sheets of all its lazy parts too, and each would be a request.
    inlineStyleThreshold: 4096,
    typescript: {
      config(config) {
        config.include = config.include.filter((pattern) => !/\/tests?\//.test(pattern));
      },
    },
  },
};
