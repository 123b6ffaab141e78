// A seat and its game outlast whatever happens to the page, the network or the server.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, joinAs, NETWORK_ERRORS, useApp } from "./harness";
import type { Proxy } from "./harness/proxy";
import { addPlayerHere, ANY_NUMBER, isNumber, look, Player, playUntil, start } from "./players";

const app = useApp();

/** Two people at one tablet, where no card turns itself, so the table holds still. */
async function gameUnderWay(via?: Proxy) {
  const host = await app.room({ pace: "brisk", slaption: { rules: ANY_NUMBER } });
  const page = await app.open(`/r/${host.code}`, { host, via, size: "tablet" });
  await joinAs(page, "Ann");
  await addPlayerHere(page);
  await start(page);
  const players = [new Player(page, 0), new Player(page, 1)];
  const { counts, pile } = await playUntil(
    players,
    (sight) => sight.waiting === "flip" && sight.pile.length >= 2 && isNumber(sight),
  );
  /** The same cards are showing, and Ann can still win them. */
  async function goesOn(on: Page = page) {
    await expect
      .poll(() => look(on))
      .toMatchObject({ counts, pile, flipping: [expect.anything()] });
    await on.evaluate(() => new Promise(requestAnimationFrame));
    await new Player(on, 0).slap();
    await expect.poll(async () => (await look(on)).counts[0]).toBe(52 - counts[1]!);
  }
  return { page, goesOn };
}

test("a reload in the middle of a game keeps the seats and the cards", async () => {
  const { page, goesOn } = await gameUnderWay();
  await page.reload();
  await goesOn();
});

test("a killed server comes back with the game, and the page finds it again", async () => {
  app.allow(NETWORK_ERRORS);
  const { page, goesOn } = await gameUnderWay();
  const { card } = await look(page);
  await app.server.kill();
  await page.getByText("Reconnecting").waitFor();
  await app.server.launch();
  await expect.poll(async () => (await look(page)).card).toBeGreaterThan(card);
  expect(await page.getByText("Reconnecting").count()).toBe(0);
  await goesOn();
});

test("a change of network, and then a second tab, each keep the seats", async () => {
  app.allow(NETWORK_ERRORS);
  const via = await app.proxy();
  const { page, goesOn } = await gameUnderWay(via);
  const reconnected = page.waitForEvent("websocket");
  via.cut();
  await (await reconnected).waitForEvent("framereceived");

  const second = await page.context().newPage();
  await second.goto(page.url());
  await page.getByText("Your game moved to another tab.").waitFor();
  await button(page, "Play here instead").click();
  await second.getByText("Your game moved to another tab.").waitFor();
  await goesOn();
});

test("a whole game and a rematch with WebSockets blocked", async () => {
  app.allow(NETWORK_ERRORS);
  const slaption = { rules: ANY_NUMBER, time_limit: { type: "seconds", seconds: 10 } };
  const host = await app.room({ pace: "brisk", slaption });
  const via = await app.proxy({ blockWebSockets: true });
  const ann = await app.open("/", { host, via });
  let socketFrames = 0;
  ann.on("websocket", (socket) => socket.on("framereceived", () => socketFrames++));
  await ann.getByRole("textbox", { name: "Room code" }).fill(host.code.toLowerCase());
  await button(ann, "Join").click();
  await joinAs(ann, "Ann");
  const bo = await joinAs(await app.open(`/${host.code}`), "Bo");
  await start(ann);

  const players = [new Player(ann, 0), new Player(bo, 1)];
  await playUntil(players, async (sight, player) => {
    if (player.page === ann && isNumber(sight)) await player.slap();
    return sight.waiting === "over";
  });
  for (const page of [ann, bo]) {
    await page
      .getByRole("listitem")
      .filter({ hasText: /Fastest slap.*ms\s*Ann/ })
      .waitFor();
  }
  const score = await ann.locator("ol > li").allInnerTexts();
  expect(score[0]).toMatch(/^(Ann|Bo)\s+1$/);
  expect(await bo.locator("ol > li").allInnerTexts()).toEqual(score);
  await button(ann, "Play again").click();
  await expect.poll(async () => (await look(ann)).waiting).toMatch(/pick|amend/);
  expect(socketFrames).toBe(0);
});
