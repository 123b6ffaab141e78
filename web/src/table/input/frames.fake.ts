import type { Frames } from "./clock";

/** A browser in virtual time that paints on every multiple of 16 ms. */
export class FakeFrames implements Frames {
  time = 0;
  isHidden = false;
  #waiting: (() => void)[] = [];

  now = () => this.time;
  hidden = () => this.isHidden;
  next = (callback: () => void) => void this.#waiting.push(callback);

  runTo(time: number): void {
    while (this.time < time) {
      this.time++;
      if (this.time % 16 > 0 || this.isHidden) continue;
      for (const callback of this.#waiting.splice(0)) callback();
    }
  }
}
