import { expect } from "chai";
import { Sender } from "ws";
import { textFrame } from "../../host/node/http/text-frame.ts";

describe("a WebSocket text frame", () => {
  it("has the bytes that ws would send", () => {
    for (const character of ["a", "é", "€", "🎲", "\ud800"]) {
      for (const count of [0, 1, 31, 32, 42, 63, 125, 126, 256, 16_000]) {
        const text = character.repeat(count);
        const parts = Sender.frame(text, { fin: true, opcode: 1 });
        const sent = Buffer.from(textFrame(text), "latin1");
        expect(sent.equals(Buffer.concat(parts))).to.equal(true);
      }
    }
  });

  it("is refused past what its header can say", () => {
    expect(() => textFrame("a".repeat(65_536))).to.throw(RangeError);
  });
});
