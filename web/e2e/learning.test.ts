// The first games can be finished by somebody who reads nothing and only follows the hand.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, checkScreen, useApp } from "./harness";
import { look, Player } from "./players";

const app = useApp();

async function followTheHand(page: Page): Promise<void> {
  const ready = page.getByRole("dialog", { name: "You are ready!" });
  while (!(await ready.isVisible())) {
    const spot = await page.locator("[data-points-at]").evaluateAll(([hand]) => {
      const target = hand && document.querySelector(hand.getAttribute("data-points-at")!);
      const box = target?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    if (spot) await page.touchscreen.tap(spot.x, spot.y);
    await page.waitForTimeout(150);
  }
}

async function learnSlaption() {
  const page = await app.open("/learn/slaption");
  const you = new Player(page, 0);
  await page.getByText("Tap your cards").waitFor();
  await you.flip();
  await page.getByText("Your turn. Flip!").waitFor();
  await you.slap();
  await page.getByText("No pair!").waitFor();
  await you.flip();
  await page.getByText("A pair!").waitFor();
  await checkScreen(page, "learn");
  await you.slap();
  await page.getByText("First Forehead").waitFor();
  await followTheHand(page);
  expect((await look(page)).counts).toEqual([10, 0]);
}

async function learnWords() {
  const page = await app.open("/learn/words");
  await button(page, /^I'm ready/).click();
  await followTheHand(page);
  expect((await look(page)).counts).toEqual([3, 0]);
  await checkScreen(page, "learnt");
}

// Side by side, since most of each is waiting for the bot.
test("both first games end in a win", () => Promise.all([learnSlaption(), learnWords()]));
