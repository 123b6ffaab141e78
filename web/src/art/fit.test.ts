import { expect, test } from "vitest";
import { fitText } from "./fit";

const size = (text: string) => fitText(text, 8.8, 10, 3);

test("a short word gets the largest type", () => {
  expect(size("went")).toBe(3);
});

test("a long word shrinks to stay on one line, while a phrase wraps", () => {
  expect(size("misunderstood")).toBeLessThan(1.2);
  expect(size("mis under stood")).toBeGreaterThan(2.4);
});

test("a script without spaces wraps between its characters", () => {
  expect(size("我每天早上都喝咖啡")).toBeGreaterThan(2);
});

test("a word too long for one line is broken rather than made tiny", () => {
  expect(size("x".repeat(80))).toBeGreaterThan(0.7);
});
