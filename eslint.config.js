import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports point down this list only. The two formats share a rung and do not know each other. */
const LAYERS = ['ui', 'browser', 'workshop', 'analysis', 'replay', 'library', 'lab', 'foitin', 'lf2', 'game'];
const FORMATS = ['foitin', 'lf2'];
const MAY_NAME_FORMATS = ['library', 'workshop'];

const forbid = (files, folders) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\$lib/|(\\.\\./)+(lib/)?)(${folders.join('|')})(/|$)`,
            message: 'Imports point down the layers in docs/architecture.md.',
          },
        ],
        paths: [{ name: 'zod', message: "Use 'zod/mini': the page has a size budget." }],
      },
    ],
  },
});

const layerRules = LAYERS.map((layer, index) =>
  forbid(
    [`src/lib/${layer}/**`],
    [
      'routes',
      'cli',
      'build',
      ...LAYERS.slice(0, index),
      ...(MAY_NAME_FORMATS.includes(layer) ? [] : FORMATS.filter((format) => format !== layer)),
    ],
  ),
);

/** Engines may round these differently, and a replay has to match everywhere. */
const INEXACT_MATH = 'random sin cos tan asin acos atan atan2 exp log log2 log10 pow hypot cbrt'.split(' ');

export default defineConfig(
  { ignores: ['.svelte-kit', '.cache', 'build', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'SvelteElement[kind="html"] > * > SvelteAttribute[key.name="style"][value.length=1] > SvelteLiteral',
          message: 'The content security policy refuses a literal style attribute. Use a class or `style:`.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  forbid(['src/routes/**', 'src/cli/**'], FORMATS),
  layerRules,
  {
    files: ['src/lib/{game,foitin,lf2,lab}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance'],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.map((property) => ({ object: 'Math', property })),
      ],
    },
  },
);
