import { expect, test } from "vitest";
import { cleanCode, findVisit, remember, unfinishedVisit } from "./visits";

test.each([" bc-df ", "ＢＣＤＦ", "http://192.168.1.5:8080/r/bcdf/?from=chat"])(
  "reads the code in %j",
  (typed) => expect(cleanCode(typed)).toBe("BCDF"),
);

test("a big screen and a player in one browser keep their own keys", () => {
  remember("BCDF", "player", { key: "mine" });
  remember("BCDF", "screen", { key: "the screen's" });
  remember("BCDF", "player", { watching: true });
  expect(findVisit("BCDF", "player")).toMatchObject({ key: "mine", watching: true });
  expect(findVisit("BCDF", "screen")?.key).toBe("the screen's");
});

test("offers the way back only to a room that was not left", () => {
  remember("GHJK", "player", { key: "mine" });
  expect(unfinishedVisit()?.code).toBe("GHJK");
  remember("GHJK", "player", { left: true });
  expect(unfinishedVisit()).toBeUndefined();
});
