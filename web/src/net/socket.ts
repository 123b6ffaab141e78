import type { Dial } from "./transport";

/** The part of the browser's WebSocket that the `ws` package has too. */
interface Socket {
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
}

/** Connects to the room at `url` (see `roomUrl`) by WebSocket. Node passes its own `Socket`. */
export function overSocket(url: string, Socket: new (url: string) => Socket = WebSocket): Dial {
  return (events) => {
    const socket = new Socket(`${url.replace(/^http/, "ws")}/socket`);
    socket.addEventListener("open", () => events.open());
    socket.addEventListener("message", ({ data }) => events.frame(String(data)));
    socket.addEventListener("error", () => events.lost());
    socket.addEventListener("close", () => events.lost());
    return { send: (text) => socket.send(text), close: () => socket.close() };
  };
}
