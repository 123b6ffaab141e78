const here = () => ({ path: location.pathname, search: location.search, hash: location.hash });

/** The address on screen; reactive. */
export const route = $state(here());

function follow(): void {
  Object.assign(route, here());
}

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  follow();
  if (!replace) scrollTo(0, 0);
}

/** A value from the address's query; reactive. */
export function query(name: string): string | null {
  return new URLSearchParams(route.search).get(name);
}

/** Makes plain links between pages, and the back button, work without a reload. */
export function startRouter(): void {
  addEventListener("popstate", follow);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.origin !== location.origin) return;
    if (link.target || link.hasAttribute("download") || /^\/api\/|\./.test(link.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
