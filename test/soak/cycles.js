// Join, play and leave, over and over. The host must hold nothing of those who have gone.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { playOut, seatPair } from "../support/bingo-play.js";
import { connect } from "../support/real-host.js";
import { watchedHost } from "./watched-host.js";

const AT_ONCE = 8;
const READINGS = 5;

/** One guest comes by data channel and one by WebSocket. */
async function cycle(url) {
  const pair = await Promise.all([
    connect(url, "webrtc"),
    connect(url, "websocket"),
  ]);
  await seatPair(...pair);
  assert.ok((await playOut(pair, { thinkMs: 0 }))[0].verified);
  for (const client of pair) {
    assert.ok((await client.leave()).ok);
    client.close();
  }
}

async function reading(served) {
  while (/^parlour_(rooms|connections)\{/m.test((await served.metrics()).text))
    await pause(100);
  const { total } = await served.collectedMetrics();
  const mebibytes = (name) => Number((total(name) / 2 ** 20).toFixed(1));
  return {
    cycles: total("parlour_matches_finished_total"),
    heapMiB: mebibytes("nodejs_heap_size_used_bytes"),
    residentMiB: mebibytes("process_resident_memory_bytes"),
    openFiles: total("process_open_fds"),
  };
}

/** Each reading waits until the host's own metrics show no room and no connection. */
export async function joinPlayLeave({ cycles }) {
  const served = await watchedHost(["--no-chain", "--log-level", "error"]);
  const readings = [];
  try {
    let begun = 0;
    for (let part = 1; part <= READINGS; part++) {
      const worker = async () => {
        while (begun < (cycles * part) / READINGS) {
          begun++;
          await cycle(served.url);
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, worker));
      readings.push(await reading(served));
    }
    assert.equal(served.output.stderr, "");
    return { readings };
  } finally {
    await served.kill();
  }
}
