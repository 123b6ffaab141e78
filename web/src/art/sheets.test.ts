import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { AVATARS, PICTURES } from "./names";

const read = (name: string) =>
  readFileSync(new URL(`../../public/art/${name}.svg`, import.meta.url), "utf8");
const ids = [
  ...["cards", "icons", "avatars"]
    .map(read)
    .join()
    .matchAll(/ id="art-(.+?)"/g),
].map(([, id]) => id);

test("every named drawing is in the sheets, which share one page and so no id", () => {
  expect(ids).toEqual(expect.arrayContaining([...AVATARS, ...PICTURES]));
  expect(new Set(ids).size).toBe(ids.length);
});
