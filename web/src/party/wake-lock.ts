/** Keeps the screen on, where the browser allows that, until the returned function is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go whenever the page is hidden.
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    void lock?.then((held) => held?.release());
  };
}
