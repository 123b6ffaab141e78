import { isKey, t } from "../i18n";

/**
 * A plain sentence for anything with an error `code`: the first text there is of `AREA.REFUSAL`,
 * `AREA.CODE` and `error.CODE`. The error's other fields fill its gaps.
 */
export function explain(error: unknown, area = "error"): string {
  const { code, facts = error } = Object(error);
  const key = [`${area}.${facts?.refusal}`, `${area}.${code}`, `error.${code}`].find(isKey);
  return t(key ?? "error.unknown", Object(facts));
}
