import { prefs } from "../app/prefs.svelte";

/** Voices that are not on the device would send the words to somebody's server. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const tag = (name: string) => name.toLowerCase().replace("_", "-");
  const base = (name: string) => tag(name).split("-")[0];
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && base(voice.lang) === base(language),
  );
  return voices.find((voice) => tag(voice.lang) === tag(language)) ?? voices[0];
}

export interface Phrase {
  text: string;
  language: string | null;
}

/**
 * Says the phrases in turn, in place of anything still being said, and then calls `done`.
 * Returns false, and calls nothing, when muted or without a voice.
 */
export function speak(phrases: Phrase[], done?: () => void): boolean {
  globalThis.speechSynthesis?.cancel();
  const utterances = phrases.flatMap(({ text, language }) => {
    const voice = !prefs.muted && language && voiceFor(language);
    if (!voice) return [];
    return Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      rate: 0.9,
    });
  });
  const last = utterances[utterances.length - 1];
  if (!last) return false;
  last.onend = last.onerror = done ?? null;
  for (const utterance of utterances) speechSynthesis.speak(utterance);
  return true;
}

// Chromium lists its voices only some time after it is first asked.
globalThis.speechSynthesis?.getVoices();
