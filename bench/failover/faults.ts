// Every way in which the benchmark breaks the cluster.

import { sleep } from "../lib/benchmark";
import { between } from "../lib/numbers";
import type { Service } from "../lib/services";
import type { Cluster, Node } from "./cluster";

type Mend = () => unknown;

export interface Fault {
  name: string;
  /** Play must go on elsewhere before the fault is mended. Otherwise it waits for the mending. */
  survivable: boolean;
  /** Breaks something, and gives the way to mend it. `node` is the victim if one is needed. */
  strike(node: Node, cluster: Cluster): Promise<Mend>;
}

function ofNode(name: string, strike: (node: Node) => Mend | Promise<Mend>): Fault {
  return { name: `node ${name}`, survivable: true, strike: async (node) => strike(node) };
}

const ended = (name: string, signal: NodeJS.Signals) =>
  ofNode(name, async ({ server }) => {
    await server.kill(signal);
    return () => server.launch();
  });

const cutOff = (name: string, cable: keyof Node["cables"]) =>
  ofNode(`cut off from ${name}`, ({ cables }) => {
    cables[cable].pullOut();
    return () => cables[cable].plugIn();
  });

function ofService(name: string, pick: (cluster: Cluster) => Service): Fault[] {
  const fault = (what: string, strike: (service: Service) => Promise<Mend>): Fault => ({
    name: `${name} ${what}`,
    survivable: false,
    strike: (_, cluster) => strike(pick(cluster)),
  });
  return [
    fault("killed", async (service) => {
      await service.kill();
      return () => service.launch();
    }),
    fault("frozen", async (service) => {
      service.signal("SIGSTOP");
      return () => service.signal("SIGCONT");
    }),
    fault("restarted", async (service) => {
      await service.stop();
      await service.launch();
      return () => {};
    }),
  ];
}

export const FAULTS: Fault[] = [
  ended("killed", "SIGKILL"),
  ended("restarted", "SIGTERM"),
  ofNode("frozen", ({ server }) => {
    process.kill(server.pid, "SIGSTOP");
    return () => process.kill(server.pid, "SIGCONT");
  }),
  // It wakes just as the others may take its rooms.
  ofNode("frozen for about a lease", async ({ server }) => {
    process.kill(server.pid, "SIGSTOP");
    await sleep(between(3000, 4500));
    process.kill(server.pid, "SIGCONT");
    return () => {};
  }),
  cutOff("PostgreSQL", "postgres"),
  cutOff("NATS", "nats"),
  ...ofService("NATS", (cluster) => cluster.nats),
  ...ofService("PostgreSQL", (cluster) => cluster.postgres),
];
