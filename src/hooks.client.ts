import type { ClientInit } from '@sveltejs/kit';

export const init: ClientInit = () => {
  // The router knows a page only by its folder.
  const url = new URL(location.href);
  url.pathname = url.pathname.replace(/\/index\.html$/, '/');
  if (url.href !== location.href) history.replaceState(history.state, '', url);
};
