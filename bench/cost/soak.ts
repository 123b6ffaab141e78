// Half an hour of rooms coming and going, to see whether memory creeps.

import { progress, type Report } from "../lib/benchmark";
import { quantile, round } from "../lib/numbers";
import { load, residentKib, start } from "./servers";

const ROOMS = 100;
const MINUTES = 30;
/** Memory is summed up over stretches this long. The first one warms the server up. */
const STRETCH_MINUTES = 5;

export async function soak(): Promise<Report> {
  const { pid, port } = await start("slaption");
  const samples: number[] = [];
  const sample = () => {
    if (samples.push(residentKib(pid) / 1024) % 60 > 0) return;
    progress(`${samples.at(-1)?.toFixed(1)} MiB`);
  };
  const plan = { port, rooms: ROOMS, seconds: MINUTES * 60 };
  const { opened, flips } = await load("slaption-passing", plan, () => setInterval(sample, 1000));

  const length = STRETCH_MINUTES * 60;
  const stretches = Array.from({ length: MINUTES / STRETCH_MINUTES }, (_, index) =>
    round(quantile(samples.slice(index * length, (index + 1) * length), 0.5), 1),
  );
  const growth = (stretches.at(-1) ?? NaN) / (stretches[1] ?? NaN);
  const rows = stretches.map((mib, index) => [(index + 1) * STRETCH_MINUTES, mib]);
  return {
    tables: [[["Up to minute", "median MiB"], ...rows]],
    figures: { rooms: opened, flips, memory_mib: stretches, memory_growth: round(growth, 3) },
    promises: {
      "rooms came and went": opened > ROOMS * MINUTES,
      "memory stays within 10% once warm": growth <= 1.1,
    },
  };
}
