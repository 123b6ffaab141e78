// Comparing an answer with a pattern, and with the answer that was recorded.

export type Json = null | boolean | number | string | Json[] | { [field: string]: Json };

const isObject = (value: unknown): value is Record<string, Json> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether `value` has everything in `pattern`. A list must have a match for each of its items. */
export function matches(pattern: Json, value: Json | undefined): boolean {
  if (Array.isArray(pattern)) {
    return Array.isArray(value) && pattern.every((one) => value.some((v) => matches(one, v)));
  }
  if (!isObject(pattern)) return pattern === value;
  return isObject(value) && Object.entries(pattern).every(([k, one]) => matches(one, value[k]));
}

/** An object's `type`, and that of the event or message that it wraps. */
function tag(value: Json | undefined): string {
  return isObject(value) ? `${value.type ?? ""} ${tag(value.event ?? value.message)}`.trim() : "";
}

function sort(value: Json): string {
  return Array.isArray(value) ? "a list" : tag(value) || typeof value;
}

/**
 * The places where `value` has lost the shape that was `recorded`. Fields may be added. Deals are
 * random, so values may differ, either side may be `null`, and a variant may be another one.
 */
export function differences(recorded: Json, value: Json | undefined, path = ""): string[] {
  if (value === undefined) return [`${path} is missing`];
  if (recorded === null || value === null) return [];
  if (tag(recorded) && tag(value) && tag(recorded) !== tag(value)) return [];
  if (sort(recorded) !== sort(value)) return [`${path} was ${sort(recorded)}, not ${sort(value)}`];
  if (isObject(recorded) && isObject(value)) {
    return Object.entries(recorded).flatMap(([field, was]) =>
      differences(was, value[field], `${path}.${field}`),
    );
  }
  if (!Array.isArray(recorded) || !Array.isArray(value)) return [];
  return value.flatMap((item, index) => {
    const peers = recorded.filter((was) => tag(was) === tag(item));
    const each = peers.map((was) => differences(was, item, `${path}[${index}]`));
    return each.toSorted((a, b) => a.length - b.length)[0] ?? [];
  });
}

/** Three items of each sort are enough to record a list by. */
export function abridged(value: Json): Json {
  if (isObject(value)) {
    return Object.fromEntries(Object.entries(value).map(([field, v]) => [field, abridged(v)]));
  }
  if (!Array.isArray(value)) return value;
  const isEarly = (item: Json, index: number) =>
    value.slice(0, index).filter((other) => sort(other) === sort(item)).length < 3;
  return value.filter(isEarly).map(abridged);
}
