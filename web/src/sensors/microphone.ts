import { SensorRefused, type Source } from "./source";

const SAMPLE_EVERY_MS = 12;

/** Loudness alone. The sound goes to an analyser and nowhere else. */
export const microphone: Source = {
  floor: 0.04,
  async open(listener) {
    if (!isSecureContext) throw new SensorRefused("insecure");
    if (!navigator.mediaDevices) throw new SensorRefused("missing");
    // Made before the first `await`: Safari starts audio only within the tap itself.
    const audio = new AudioContext();
    const stream = await navigator.mediaDevices
      // Automatic gain would level a shout with a whisper; echo cancelling drops our own sounds.
      .getUserMedia({
        audio: { autoGainControl: false, noiseSuppression: false, echoCancellation: true },
      })
      .catch((error: DOMException) => {
        void audio.close();
        throw new SensorRefused(error.name === "NotAllowedError" ? "denied" : "missing");
      });
    const analyser = new AnalyserNode(audio, { fftSize: 1024 });
    const input = audio.createMediaStreamSource(stream);
    input.connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
      listener(Math.sqrt(power), performance.now());
    }, SAMPLE_EVERY_MS);
    // iOS suspends audio when the phone locks, and resumes it only from a touch.
    const resume = () => void audio.resume();
    resume();
    addEventListener("pointerup", resume);
    return () => {
      clearInterval(timer);
      removeEventListener("pointerup", resume);
      input.disconnect();
      stream.getTracks().forEach((track) => track.stop());
      void audio.close();
    };
  },
};
