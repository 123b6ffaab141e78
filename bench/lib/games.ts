// Live games of every kind under a witness, for the benchmarks that break the server.

import { atEnd, progress, until } from "./benchmark";
import { dial, TRANSPORTS } from "./dial";
import { attentive, reaction } from "./habits";
import { cycle, sum } from "./numbers";
import { Party, RATSCREW, type Guest, type SomeSettings } from "./party";
import { Witness, type Findings } from "./witness";

/** No table is still for this long unless it is stuck: an idle turn flips itself after 8 s. */
const STUCK_AFTER_MS = 30_000;
/** Nor does a game that keeps moving take this long. */
const LONGEST_GAME_MS = 600_000;

const limit = (seconds: number) => ({ type: "seconds", seconds }) as const;

/** With how many players. Games for a quick run are over in about twenty seconds. */
function kinds(quick: boolean): [SomeSettings, number][] {
  const ratscrew = { rules: RATSCREW, time_limit: limit(quick ? 10 : 30) };
  if (quick) {
    return [
      [{ game: "slaption", slaption: ratscrew }, 3],
      [{ game: "words", words: { pairs: 5, surprises: [] } }, 2],
    ];
  }
  return [
    [{ game: "slaption", slaption: ratscrew }, 4],
    [{ game: "words", words: { pairs: 7 } }, 3],
    // With so few cards each, players soon run out and change the rules.
    [{ game: "slaption", slaption: { time_limit: limit(60) } }, 5],
  ];
}

export class Games {
  readonly findings: Findings = { seen: 0, lost: [], forks: [] };
  readonly witnesses: Witness[] = [];
  readonly parties: Party[] = [];

  constructor(private readonly origin: string) {}

  /** Half of the players use each transport. `extras` adds to a player's options. */
  async open(rooms: number, quick: boolean, extras = (): Partial<Guest> => ({})): Promise<void> {
    for (let room = 0; room < rooms; room++) {
      const [settings, size] = cycle(kinds(quick), room);
      const witness = this.witness(`room ${room + 1}`);
      const guests = Array.from({ length: size }, (_, seat): Guest => {
        // One clear winner makes a game of Word Slap short.
        const brief = attentive(0, () => reaction() + 300 * seat);
        const [hear, extra] = [witness.device(), extras()];
        return {
          dial: (code) => dial(this.origin, code, cycle(TRANSPORTS, room + seat)),
          habits: quick && settings.game === "words" ? brief : attentive(0.02),
          ...extra,
          onMessage(message) {
            hear(message);
            extra.onMessage?.(message);
          },
        };
      });
      const party = await Party.open(this.origin, { ...settings, pace: "brisk" }, guests);
      party.rematch = !quick;
      this.parties.push(party);
      atEnd(() => party.close());
    }
    const playing = (party: Party) => (party.players[0]?.view?.card ?? 0) > 0;
    if (!(await until(() => this.parties.every(playing), 60_000))) {
      throw new Error("the games did not start");
    }
  }

  witness(name: string): Witness {
    const witness = new Witness(name, this.findings);
    this.witnesses.push(witness);
    return witness;
  }

  get played(): number {
    return sum(this.witnesses.map((witness) => witness.games));
  }

  /** Lets every game run to its end, checks it, and gives the number that never got there. */
  async finish(): Promise<number> {
    for (const party of this.parties) party.rematch = false;
    const unchecked = () => sum(this.witnesses.map((witness) => witness.unchecked));
    const moves = () => this.witnesses.map((witness) => witness.moves).join();
    const deadline = performance.now() + LONGEST_GAME_MS;
    const done = async () => {
      await Promise.all(this.witnesses.map((witness) => witness.checkReplays(this.origin)));
      return unchecked() === 0 && this.parties.every(({ view }) => view?.phase === "finished");
    };
    while (!(await done()) && performance.now() < deadline) {
      const before = moves();
      if (!(await until(async () => (await done()) || moves() !== before, STUCK_AFTER_MS))) break;
    }
    const { lost, forks } = this.findings;
    for (const finding of [...lost.slice(0, 10), ...forks.slice(0, 10)]) progress(finding);
    for (const { room, view, players } of this.parties) {
      if (view?.phase === "finished") continue;
      progress(`${room.code} is stuck at ${JSON.stringify(players[0]?.view)}`);
    }
    return unchecked();
  }
}
