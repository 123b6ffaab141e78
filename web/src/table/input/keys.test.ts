import { expect, test } from "vitest";
import { keyMark, keysFor } from "./keys";

test.each([1, 2, 3, 4])("%i players share no key, and can each reach nine pads", (players) => {
  const sets = keysFor(players).slice(0, players);
  const all = sets.flatMap(({ flip, slap, pads }) => [flip, slap, ...pads]);
  expect(sets).toHaveLength(players);
  expect(new Set(all.map(keyMark)).size).toBe(all.length);
  for (const { pads } of sets) expect(pads.length).toBeGreaterThanOrEqual(9);
});
