import { expect, test } from "vitest";
import { format, pickLanguage } from "./format";

test("fills gaps once, so that a name with braces stays as typed", () => {
  expect(format("{a} beat {b}", { a: "{b}", b: "$&" }, "en")).toBe("{b} beat $&");
});

test("isolates a name wherever a script runs right to left", () => {
  expect(format("{name}'s turn", { name: "علي" }, "en")).toBe("\u2068علي\u2069's turn");
  expect(format("دور {name}", { name: "Bo!" }, "ar")).toBe("دور \u2068Bo!\u2069");
});

test("a phrase made of other phrases keeps the direction of its sentence", () => {
  const phrase = format("{card} {what}", { card: "البطاقة", what: "3" }, "ar");
  expect(format("اضرب {phrase}", { phrase }, "ar")).toBe(`اضرب \u2067${phrase}\u2069`);
});

test("picks the plural form of the language", () => {
  const cards = { one: "one", two: "two", other: "{count} cards" };
  expect([1, 2].map((count) => format(cards, { count }, "en"))).toEqual(["one", "2 cards"]);
  expect([2, 3].map((count) => format(cards, { count }, "ar"))).toEqual(["two", "3 cards"]);
});

test("picks the first language on offer", () => {
  expect(pickLanguage(["de", "pt-BR", "en"], ["en", "pt"])).toBe("pt");
  expect(pickLanguage(["de"], ["en", "pt"])).toBe("en");
});
