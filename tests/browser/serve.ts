import { serveSite } from '../support/site';

/** Runs once before the flows. Their processes inherit the address. */
export default async function serve() {
  const site = await serveSite();
  process.env.FRAMELAB_TEST_URL = site.url;
  return site.close;
}
