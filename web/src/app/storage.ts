/** localStorage that never throws. Where the browser refuses it, values last until a reload. */

const PREFIX = "slaption.";
const unsaved = new Map<string, string>();

/** What was saved under `key`, or `fallback` if that is missing, damaged or of another kind. */
export function load<T>(key: string, fallback: T): T {
  try {
    const value: unknown = JSON.parse(
      unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null",
    );
    const sameKind =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && (fallback === null || sameKind) ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

/** Saves `value` as JSON; `null` forgets it. */
export function save(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
