// Join, play and leave, over and over. The host must hold nothing of those who have gone.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { playOut, seatPair } from "../support/bingo-play.js";
import { connect, serveProcess } from "../support/real-host.js";

const SECRET = "soak";
const AT_ONCE = 8;
const READINGS = 5;
/** Collects garbage on SIGUSR2, so that a reading of the heap is of what is really held. */
const COLLECTOR =
  "--expose-gc --import=data:text/javascript,process.on(`SIGUSR2`,()=>{gc();console.log(`collected`)})";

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

async function metrics(url) {
  const headers = { authorization: `Bearer ${SECRET}` };
  return (await fetch(`${url}metrics`, { headers })).text();
}

async function reading(served) {
  while (/^parlour_(rooms|connections)\{/m.test(await metrics(served.url)))
    await pause(100);
  served.output.stdout = "";
  served.child.kill("SIGUSR2");
  await served.printed(/collected/);
  const text = await metrics(served.url);
  const value = (name) =>
    Number(new RegExp(`^${name} (\\S+)`, "m").exec(text)?.[1]);
  const mebibytes = (name) => Number((value(name) / 2 ** 20).toFixed(1));
  return {
    cycles: value("parlour_matches_finished_total"),
    heapMiB: mebibytes("nodejs_heap_size_used_bytes"),
    residentMiB: mebibytes("process_resident_memory_bytes"),
    openFiles: value("process_open_fds"),
  };
}

/** Each reading waits until the host's own metrics show no room and no connection. */
export async function joinPlayLeave({ cycles }) {
  const flags = ["--no-chain", "--secret", SECRET, "--log-level", "error"];
  const served = await serveProcess(flags, {
    env: { NODE_OPTIONS: COLLECTOR },
  });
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
