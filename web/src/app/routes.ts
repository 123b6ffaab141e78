import type { Component } from "svelte";
import { withTexts } from "../i18n/i18n.svelte";
import Home from "../pages/Home.svelte";

/** A page gets the `:name` parts of its pattern as string props. */
export type PageComponent = Component<never>;
export type Loader = () => Promise<{ default: PageComponent }>;

const now = (page: PageComponent) => async () => ({ default: page });
const later = (load: Loader) => () => withTexts(load());

/** Every page by its address. The first pattern that fits wins. */
export const routes: Record<string, Loader> = {
  "/": now(Home),
  "/rules": later(() => import("../pages/Rules.svelte")),
};
