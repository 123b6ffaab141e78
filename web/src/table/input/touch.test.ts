import { expect, test } from "vitest";
import { contactArea, Palms, type Contact } from "./touch";

const touch = (pointerId: number, clientX: number, width: number): Contact => ({
  pointerId,
  pointerType: "touch",
  clientX,
  clientY: 0,
  width,
  height: width,
});

test("a contact has an area only where the device can tell", () => {
  expect(contactArea(touch(1, 0, 30))).toBe(900);
  expect(contactArea(touch(1, 0, 1))).toBeUndefined();
  expect(contactArea(touch(1, 0, 0))).toBeUndefined();
  expect(contactArea({ ...touch(1, 0, 30), pointerType: "pen" })).toBeUndefined();
});

test("a resting palm and its fringe are ignored, but not a finger elsewhere", () => {
  const palms = new Palms();
  expect(palms.isPalm(touch(1, 0, 180))).toBe(true);
  expect(palms.isPalm(touch(2, 90, 20))).toBe(true);
  expect(palms.isPalm(touch(3, 300, 60))).toBe(false);
  palms.lift(touch(1, 0, 180));
  expect(palms.isPalm(touch(4, 90, 20))).toBe(false);
});
