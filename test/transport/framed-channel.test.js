import { expect } from "chai";
import { ManualClock } from "../../host/engine/manual-clock.ts";
import {
  FramedChannel,
  Heartbeat,
} from "../../host/transport/framed-channel.ts";

function wiredPair() {
  const clock = new ManualClock();
  const wire = { cut: false, frames: [] };
  const ends = {};
  for (const [side, other] of [
    ["host", "guest"],
    ["guest", "host"],
  ]) {
    const send = (frame) => {
      wire.frames.push(frame);
      // Through UTF-8, as on a real wire, which would wreck half a surrogate pair.
      if (!wire.cut) ends[other].receive(Buffer.from(frame).toString());
    };
    const end = new FramedChannel(
      { send, close() {} },
      side,
      new Heartbeat(clock),
    );
    Object.assign(end, { heard: [], closes: 0 });
    end.onMessage = (message) => end.heard.push(message);
    end.onClose = () => end.closes++;
    ends[side] = end;
  }
  return { clock, wire, ...ends };
}

describe("a framed channel", () => {
  it("carries 300 KB whole, in frames that every browser takes", () => {
    const { host, guest, wire } = wiredPair();
    const message = JSON.stringify("🎲".repeat(40_000) + "€".repeat(50_000));
    host.send(message);
    expect(guest.heard).to.deep.equal([message]);
    for (const frame of wire.frames)
      expect(Buffer.byteLength(frame)).to.be.below(65_536);
  });

  it("stays open while idle, and keeps its heartbeat to itself", () => {
    const { clock, host, guest } = wiredPair();
    clock.advance(600_000);
    expect([host.closes, guest.closes, host.heard, guest.heard]).to.deep.equal([
      0,
      0,
      [],
      [],
    ]);
  });

  it("closes at both ends within 10 s of the other vanishing", () => {
    for (const idleMs of [0, 700, 1499, 2900, 4400]) {
      const { clock, wire, host, guest } = wiredPair();
      clock.advance(idleMs);
      wire.cut = true;
      clock.advance(9999);
      expect([host.closes, guest.closes]).to.deep.equal([1, 1]);
    }
  });

  it("does not take its own stall for the other's silence", () => {
    const { clock, host } = wiredPair();
    clock.skip(60_000);
    clock.advance(3000);
    expect(host.closes).to.equal(0);
  });

  it("does not let a guest build up a message in chunks", () => {
    const { host } = wiredPair();
    host.receive("+{");
    expect(host.heard).to.deep.equal(["+{"]);
  });
});
