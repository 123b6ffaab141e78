import { api } from "./http";

let base = $state(location.origin);
let asked = false;

/**
 * The address at which other people reach `path`; reactive. Whoever runs the server usually has
 * `localhost` in their own address bar, so the server is asked for a better one.
 */
export function shareUrl(path: string): string {
  if (!asked) {
    asked = true;
    api<{ url: string }>("/server").then(
      ({ url }) => (base = url.replace(/\/$/, "")),
      () => (asked = false),
    );
  }
  return base + path;
}
