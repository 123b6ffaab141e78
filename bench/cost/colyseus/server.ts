// A lean Colyseus room: no state, no storage, and each flip broadcast at once.

import type { AddressInfo } from "node:net";
import { Room, Server, type Client } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Table extends Room {
  override maxClients = 4;
  #flips = 0;

  override onCreate(): void {
    this.onMessage("flip", (client: Client) => {
      const seat = this.clients.indexOf(client);
      this.broadcast("flipped", { number: ++this.#flips, seat, card: "QH" });
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1", 4096);
console.log((transport.server?.address() as AddressInfo).port);
