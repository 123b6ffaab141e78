import { isKey, t } from "../i18n";

/**
 * A plain sentence for anything with an error `code`: the text `AREA.CODE` if there is one, else
 * `error.CODE`. The error's other fields fill the sentence's gaps.
 */
export function explain(error: unknown, area = "error"): string {
  const { code, facts = error } = Object(error);
  const key = [`${area}.${code}`, `error.${code}`].find(isKey);
  return t(key ?? "error.unknown", Object(facts));
}
