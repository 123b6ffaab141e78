import * as first from "./en/first";
import type * as later from "./en/later";
import { format, pickLanguage, type Message, type Params } from "./format";

type Areas = typeof first & typeof later;
export type Key = { [A in keyof Areas]: `${A}.${keyof Areas[A] & string}` }[keyof Areas];
/** What each file in `languages/` exports by default. */
export type Translation = Record<Key, Message>;

const NAMES: Record<string, string> = {
  en: "English",
  es: "Español",
  fr: "Français",
  pt: "Português",
  zh: "简体中文",
  ar: "العربية",
};
const RIGHT_TO_LEFT = ["ar"];

const files = import.meta.glob<Translation>("./languages/*.ts", { import: "default" });
const fileOf = (code: string) => files[`./languages/${code}.ts`];

/** The languages on offer, each under its own name. */
export const languages = Object.entries(NAMES)
  .filter(([code]) => code === "en" || fileOf(code))
  .map(([code, name]) => ({ code, name }));

let english: Record<string, Record<string, Message>> = $state.raw({ ...first });
let current = $state.raw<{ code: string; texts?: Translation }>({ code: "en" });
let wanted = "en";

/** The language on screen; reactive. */
export const language = (): string => current.code;

function find(key: string): Message | undefined {
  const dot = key.indexOf(".");
  return current.texts?.[key as Key] ?? english[key.slice(0, dot)]?.[key.slice(dot + 1)];
}

/** The text for `key` in the current language; reactive. */
export function t(key: Key, params: Params = {}): string {
  return format(find(key) ?? key, params, current.code);
}

/** For keys made from codes that the server sends. */
export function isKey(key: string): key is Key {
  return find(key) !== undefined;
}

/** "A, B and C" in the current language. */
export function list(items: string[]): string {
  return new Intl.ListFormat(current.code).format(items);
}

/** Switches to `choice`, or to the browser's language if it is empty. */
export async function useLanguage(choice: string): Promise<void> {
  const offered = languages.map(({ code }) => code);
  const code = (wanted = pickLanguage([choice, ...navigator.languages], offered));
  const texts = await fileOf(code)?.();
  if (code !== wanted) return;
  current = { code, texts };
  document.documentElement.lang = code;
  document.documentElement.dir = RIGHT_TO_LEFT.includes(code) ? "rtl" : "ltr";
}

/** Loads a lazy page or component together with the texts that only such pages use. */
export async function withTexts<T>(module: Promise<T>): Promise<T> {
  const [loaded, texts] = await Promise.all([module, import("./en/later")]);
  english = { ...first, ...texts };
  return loaded;
}
