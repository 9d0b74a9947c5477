/** Requests, sockets and seats over a transport that is no network at all. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Seat } from "../../src/decktop/web/common/seat.js";
import {
  ask,
  askForFile,
  askForLines,
  RETRY_MS,
} from "../../src/decktop/web/transport/requests.js";
import { useTransport } from "../../src/decktop/web/transport/transport.js";
import { workerTransport } from "../../src/decktop/web/transport/worker.js";

Object.assign(globalThis, { document: new EventTarget(), addEventListener() {} });

const answerWith = (request) => useTransport({ request: async (...all) => request(...all) });

test("a body goes as JSON, and a file as it is", async () => {
  answerWith(async (method, path, body) =>
    Response.json([method, path, body?.type, await body?.text()]),
  );
  assert.deepEqual(await ask("PUT", "a", { b: 1 }), ["PUT", "a", "application/json", '{"b":1}']);
  assert.deepEqual(await ask("POST", "a", new Blob(["{"])), ["POST", "a", "", "{"]);
  assert.deepEqual(await ask("GET", "a"), ["GET", "a", null, null]);
});

test("a refusal keeps its reasons, and silence has the status 0", async () => {
  answerWith(() => Response.json({ detail: "No.", faults: ["1:2"] }, { status: 422 }));
  await assert.rejects(ask("GET", "a"), { message: "No.", status: 422, faults: ["1:2"] });
  answerWith(() => Promise.reject(new TypeError()));
  await assert.rejects(ask("GET", "a"), { message: /not answering/, status: 0 });
});

test("a stream's lines come whole, wherever its chunks end", async () => {
  const bytes = new TextEncoder().encode('{"a":"é"}\n[2]\n{"cut');
  answerWith(() => new Response(ReadableStream.from([...bytes].map((n) => Uint8Array.of(n)))));
  const lines = [];
  for await (const line of askForLines("POST", "a")) lines.push(line);
  assert.deepEqual(lines, [{ a: "é" }, [2]]);
});

test("a worker's stream ends when it is called off", async () => {
  const [worker, posted, stop] = [new EventTarget(), [], new AbortController()];
  worker.postMessage = ({ kind, id }) => {
    posted.push(kind);
    const answers = { start: '{"status": 200}', body: new TextEncoder().encode("1\n") };
    for (const [kind, content] of Object.entries(answers))
      worker.dispatchEvent(new MessageEvent("message", { data: { id, kind, content } }));
  };
  useTransport(workerTransport(worker));
  for await (const _ of askForLines("POST", "a", {}, stop.signal)) stop.abort();
  assert.deepEqual(posted, ["request", "close"]);
});

test("a file has the host's name for it", async () => {
  const headers = { "Content-Disposition": "attachment; filename*=UTF-8''caf%C3%A9%201.csv" };
  answerWith(() => new Response("a,b", { headers }));
  const file = await askForFile("a");
  assert.deepEqual([file.name, await file.text()], ["café 1.csv", "a,b"]);
});

/** Seats a player at a host that the test speaks for. */
function sit(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const host = { sent: [], connections: 0 };
  useTransport({
    connect(_, on) {
      host.connections++;
      host.open = on.open;
      host.hangUp = on.close;
      host.show = (moves, isYours) => on.message(JSON.stringify({ type: "view", moves, isYours }));
      return { send: (text) => host.sent.push(JSON.parse(text)), close() {} };
    },
  });
  const leaving = new AbortController();
  t.after(() => leaving.abort());
  const seat = new Seat("live", { view() {}, refused: assert.fail }, leaving.signal);
  host.open();
  host.show(0, false);
  return { host, seat };
}

test("a move waits for the answer to the one before", (t) => {
  const { host, seat } = sit(t);
  seat.play("a");
  seat.play("b");
  assert.deepEqual(host.sent, [{ type: "move", after: 0, move: "a" }]);
  host.show(1, true);
  assert.deepEqual(host.sent[1], { type: "move", after: 1, move: "b" });
});

for (const hasArrived of [false, true]) {
  test(`a move that ${hasArrived ? "arrived" : "was lost"} as the socket dropped counts once`, (t) => {
    const { host, seat } = sit(t);
    seat.play("a");
    host.hangUp();
    t.mock.timers.tick(RETRY_MS);
    host.open();
    host.show(hasArrived ? 1 : 0, false);
    assert.deepEqual([host.connections, host.sent.length], [2, hasArrived ? 1 : 2]);
  });
}

test("a socket that leaves a ping unanswered is replaced", (t) => {
  const { host } = sit(t);
  for (const ms of [15_000, 5000, RETRY_MS]) t.mock.timers.tick(ms);
  assert.deepEqual([host.sent, host.connections], [[{ type: "ping" }], 2]);
});
