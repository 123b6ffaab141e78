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

/** Says the phrases in turn, in place of anything still being said, where there is a voice. */
export function speak(...phrases: Phrase[]): void {
  globalThis.speechSynthesis?.cancel();
  if (prefs.muted) return;
  for (const { text, language } of phrases) {
    const voice = language && voiceFor(language);
    if (!voice) continue;
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
  }
}

// Chromium lists its voices only some time after it is first asked.
globalThis.speechSynthesis?.getVoices();
