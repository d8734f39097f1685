import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';

interface Fixtures {
  /** Uncaught errors, `console.error` calls, Svelte's warnings and breaches of the security policy. A flow that expects one takes it out. */
  pageErrors: string[];
  /** Opens a page in a browser profile of its own, with nothing stored. */
  newVisitor: () => Promise<Page>;
}

/** Runs in the page. The browser logs most breaches itself, but not one whose error is caught. */
function logBreaches() {
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
    console.error(`The policy's ${effectiveDirective} refused ${blockedURI} in ${sourceFile}`),
  );
}

async function collectErrors(context: BrowserContext, errors: string[]) {
  await context.addInitScript(logBreaches);
  context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
  context.on('console', (message) => {
    const isSvelteWarning = message.text().includes('https://svelte.dev/e/');
    if (message.type() === 'error' || isSvelteWarning)
      errors.push(`${message.text()} (${message.location().url})`);
  });
}

/** The site is under a sub-path, so go to `./` or `frames/`, never to `/`. */
export const test = base.extend<Fixtures>({
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      await collectErrors(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  async newVisitor({ browser, pageErrors }, use) {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await collectErrors(context, pageErrors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found).toEqual([]);
}

export { expect };
