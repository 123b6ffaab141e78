const SHOWN_FOR_MS = 4000;

export const toasts = $state({ text: "" });
let timer: ReturnType<typeof setTimeout>;

/** Shows a short message for a moment, in place of any other. */
export function toast(text: string): void {
  toasts.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.text = ""), SHOWN_FOR_MS);
}
