import { inRoom } from '../browser';
import type { Benchmark } from '../row';

/** Runs in the page. The room is only put up once both fighters can be drawn. */
function markPlayable() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('canvas')) return;
    performance.mark('playable');
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. Only art may stream in uncounted: scripts and fonts count even if they come later. */
function downloads() {
  const [playable] = performance.getEntriesByName('playable');
  const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  return (entries as PerformanceResourceTiming[])
    .filter(({ name, startTime }) => startTime <= playable.startTime || !name.includes('/catalog/'))
    .map(({ name, encodedBodySize }) => ({ isScript: name.endsWith('.js'), kB: encodedBodySize / 1000 }));
}

const firstVisit: Benchmark = () =>
  inRoom('', markPlayable, async (page) => {
    await page.waitForLoadState('networkidle');
    const files = await page.evaluate(downloads);
    const size = (some: typeof files) => some.reduce((sum, { kB }) => sum + kB, 0);
    const scripts = files.filter(({ isScript }) => isScript);
    return [
      { what: 'First visit: gzipped script', value: size(scripts), unit: 'kB', target: { atMost: 150 } },
      {
        what: 'First visit: in all',
        value: size(files),
        unit: 'kB',
        target: { atMost: 460 },
        peer: '920 kB',
      },
      {
        what: 'First visit: requests',
        value: files.length,
        unit: 'files',
        target: { atMost: 30 },
        peer: '109 files',
      },
    ];
  });

export default firstVisit;
