export { isKey, language, list, t, type Key } from "./i18n.svelte";
