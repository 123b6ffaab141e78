import axe from "axe-core";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { SIZES, type Size } from "./browser";

/** Waits for fonts and for animations that end, so that what is measured is at rest. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}

/** The serious and critical faults that axe finds. */
export async function axeFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const results = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return results.violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/**
 * What does not fit: a page or sheet that scrolls sideways, a control or text past the screen's
 * side, text that spills out of its button. Anything under `data-scrolls` or `aria-hidden` may.
 */
export function overflows(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found: string[] = [];
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
    for (const element of document.querySelectorAll(
      "a, button, input, select, textarea, label, h1, h2, h3, p, li, td, th, dialog, dialog > *",
    )) {
      if (element.closest("[data-scrolls], [aria-hidden=true], .unseen")) continue;
      const { left, right, width } = element.getBoundingClientRect();
      if (width === 0) continue;
      const name = `<${element.localName}> ${element.textContent.trim().slice(0, 40)}`;
      if (left < -1 || right > root.clientWidth + 1) found.push(`${name} is off the screen`);
      const holdsItsContent = element.matches(
        ".button, dialog, dialog > *, :is(p, h1, h2):not(.clip)",
      );
      if (holdsItsContent && element.clientWidth && element.scrollWidth > element.clientWidth + 1) {
        found.push(`${name} spills`);
      }
    }
    return found;
  });
}

/** Saves a picture as `web/e2e/output/NAME.png`. */
export async function shot(page: Page, name: string, fullPage = false): Promise<void> {
  await settle(page);
  const path = fileURLToPath(new URL(`../output/${name}.png`, import.meta.url));
  await page.screenshot({ path, fullPage });
}

/**
 * Throws unless the screen fits all six sizes and passes axe.
 * With `SHOTS=1` it also saves a picture of each size, as `NAME-SIZE`.
 */
export async function checkScreen(page: Page, name: string): Promise<void> {
  const before = page.viewportSize();
  const faults: string[] = [];
  for (const size of Object.keys(SIZES) as Size[]) {
    await page.setViewportSize(SIZES[size]);
    await settle(page);
    const found = await overflows(page);
    if (size === "phone") found.push(...(await axeFaults(page)));
    faults.push(...found.map((fault) => `${size}: ${fault}`));
    if (process.env.SHOTS) await shot(page, `${name}-${size}`);
  }
  if (before) await page.setViewportSize(before);
  if (faults.length > 0) throw new Error(`${name}:\n${faults.join("\n")}`);
}
