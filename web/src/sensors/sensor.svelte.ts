import { microphone } from "./microphone";
import { motion } from "./motion";
import { SensorRefused, type Refusal, type Sense, type Source } from "./source";
import { isTry, restingLevel, thresholdFor, Trigger } from "./trigger";

const REST_FOR_MS = 1000;
/** How long after a try begins its peak is looked for. */
const PEAK_WITHIN_MS = 400;

type Stage = "off" | "asking" | "resting" | "trying" | "ready";

/** One of this device's sensors: asking for it, calibrating it, and then hearing from it. */
export class Sensor {
  stage = $state<Stage>("off");
  refusal = $state<Refusal>();
  /** The level now, as a share of what it takes to count. */
  meter = $state(0);
  onsensed?: (at: number) => void;

  #stop?: () => void;
  #starts = 0;
  #resting: number[] = [];
  #rest = 0;
  #since?: number;
  #peak = 0;
  #threshold = 0;
  #trigger?: Trigger;

  constructor(private readonly source: Source) {}

  /** Must be called from a tap. */
  async start(): Promise<void> {
    this.stop();
    const start = this.#starts;
    this.stage = "asking";
    try {
      const stop = await this.source.open((level, at) => this.#read(level, at));
      if (start !== this.#starts) return stop();
      this.#stop = stop;
      this.stage = "resting";
    } catch (error) {
      this.stop();
      this.refusal = error instanceof SensorRefused ? error.reason : "missing";
    }
  }

  stop(): void {
    this.#stop?.();
    this.#starts += 1;
    this.#stop = this.#since = this.refusal = undefined;
    this.#resting = [];
    this.#peak = this.meter = 0;
    this.stage = "off";
  }

  #read(level: number, at: number): void {
    if (this.stage === "resting") {
      this.#resting.push(level);
      if (at - (this.#since ??= at) < REST_FOR_MS) return;
      this.#rest = restingLevel(this.#resting);
      this.#since = undefined;
      this.stage = "trying";
    } else if (this.stage === "trying") {
      this.meter = level / this.source.floor / 4;
      if (this.#since === undefined && !isTry(level, this.#rest, this.source.floor)) return;
      this.#peak = Math.max(this.#peak, level);
      if (at - (this.#since ??= at) < PEAK_WITHIN_MS) return;
      this.#threshold = thresholdFor(this.#rest, this.#peak);
      this.#trigger = new Trigger(this.#threshold);
      this.stage = "ready";
    } else if (this.stage === "ready") {
      this.meter = level / this.#threshold;
      if (this.#trigger?.fires(level, at)) this.onsensed?.(at);
    }
  }
}

export const sensors: Record<Sense, Sensor> = {
  microphone: new Sensor(microphone),
  motion: new Sensor(motion),
};
