import { expect, test } from "vitest";
import { differences, matches, type Json } from "./shape";

const recorded = { n: 1, list: [{ type: "a", x: 1 }], maybe: null };

test("new fields, other values and new sorts of item keep the shape", () => {
  const list: Json = [{ type: "b" }, { type: "a", x: 7, y: 0 }];
  expect(differences(recorded, { n: 2, list, maybe: "yes", more: true })).toEqual([]);
});

test("a field that is gone, or of another type, does not", () => {
  expect(differences(recorded, { n: "1", list: [{ type: "a" }] })).toEqual([
    ".n was number, not string",
    ".list[0].x is missing",
    ".maybe is missing",
  ]);
  expect(differences([1], ["1"])).toEqual(["[0] was number, not string"]);
  expect(differences({ type: "a" }, { kind: "a" })).toHaveLength(1);
});

test("a pattern asks for exact values", () => {
  expect(matches({ list: [{ x: 1 }] }, recorded)).toBe(true);
  expect(matches({ list: [{ x: 2 }] }, recorded)).toBe(false);
  expect(matches({ gone: null }, recorded)).toBe(false);
});
