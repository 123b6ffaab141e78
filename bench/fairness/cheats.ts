// Modified clients, and what they gain.

import { mean, quantile, round } from "../lib/numbers";
import type { Seat, Table } from "./table";

export const PING_DELAY_MS = 200;
/** The reserve for spikes is spent within this many races. */
const FIRST_RACES = 3;

/** Says that every slap took no time, and answers no roll call, since an answer would bind it. */
export const lie: NonNullable<Seat["meddle"]> = (message, send) => {
  if (message.type === "clear") return;
  if (message.type === "command" && message.command.type === "play") {
    const { action } = message.command;
    if (action.type === "slap") action.ms = 0;
  }
  send(message);
};

/** Lies, and also makes its line look slower than it is. */
export const lieAndDelayPings: typeof lie = (message, send) => {
  if (message.type === "pong") setTimeout(() => send(message), PING_DELAY_MS);
  else lie(message, send);
};

/** Of the first seat at these tables, once its first reserve is spent. */
export function gains(tables: Table[]) {
  const races = tables.flatMap((table) => table.races).filter((r) => r.number >= FIRST_RACES);
  const gained = races.flatMap(({ hands: [hand] }) =>
    hand?.reacted === undefined || hand.credited === undefined ? [] : hand.reacted - hand.credited,
  );
  const excess = tables.map(({ pings, seats }) => (pings[0] ?? NaN) - (seats[0]?.roundTrip ?? NaN));
  return {
    races: gained.length,
    mean_gain_ms: round(mean(gained)),
    ping_shown_higher_ms: round(quantile(excess, 0.5)),
  };
}
