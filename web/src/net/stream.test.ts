import { expect, test, vi } from "vitest";
import { eventReader, overHttp } from "./stream";

test("reads events however the text is cut", () => {
  const text = 'event: connection\r\ndata: abc\r\n\r\n: keep alive\n\ndata:{"a":\ndata: 1}\n\n';
  for (let cut = 0; cut <= text.length; cut++) {
    const found: string[][] = [];
    const read = eventReader((name, data) => found.push([name, data]));
    read(text.slice(0, cut));
    read(text.slice(cut));
    expect(found).toEqual([
      ["connection", "abc"],
      ["", '{"a":\n1}'],
    ]);
  }
});

test("a request waits for no other, and repeats the ordered messages still under way", async () => {
  const posts: { body: unknown; answer: () => void }[] = [];
  const request: typeof fetch = (_, options) =>
    new Promise((resolve) => {
      if (options?.body) posts.push({ body: options.body, answer: () => resolve(new Response()) });
    });
  const transport = overHttp("/room", request)({ open: vi.fn(), frame: vi.fn(), lost: vi.fn() });
  const sent = async (...messages: [string, boolean][]) => {
    messages.forEach((message) => transport.send(...message));
    await new Promise(setImmediate);
    return posts.at(-1)?.body;
  };
  expect(await sent(["pong", false], ["one", true])).toBe("pong\none");
  expect(await sent(["two", true])).toBe("one\ntwo");
  posts[0]!.answer();
  await vi.waitFor(async () => expect(await sent(["clear", false])).toBe("two\nclear"));
});

test("passes on why the stream was refused", async () => {
  const refusal = Response.json({ error: { code: "no_such_room" } }, { status: 404 });
  const lost = vi.fn();
  overHttp("/room", async () => refusal)({ open: vi.fn(), frame: vi.fn(), lost });
  await vi.waitFor(() => expect(lost).toHaveBeenCalledWith({ code: "no_such_room" }));
});
