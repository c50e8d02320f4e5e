import { expect } from "chai";
import {
  TIME_LIMIT,
  timeShared,
} from "../../host/node/practice-chain/time-share.ts";

/** A chain whose calls each take as many milliseconds as their one parameter says. */
function sharedChain() {
  const clock = { ms: 0, now: () => clock.ms };
  const served = [];
  async function rpc(method, [ms]) {
    served.push(method);
    clock.ms += ms;
    if (method === "burn") throw new Error("out of gas");
  }
  const rpcFor = timeShared({ answering: async () => {}, rpc }, clock);
  const batch = (
    client,
    calls,
    method,
    ms,
    { signal } = new AbortController(),
  ) =>
    Promise.allSettled(
      Array.from({ length: calls }, () => rpcFor(client, signal)(method, [ms])),
    );
  return { clock, served, batch };
}

describe("the practice chain's time", () => {
  it("goes to clients in turn, whatever one of them has queued", async () => {
    const { served, batch } = sharedChain();
    await Promise.all([batch("a", 900, "burn", 1), batch("b", 1, "read", 1)]);
    expect(served.indexOf("read")).to.equal(1);
  });

  it("is not spent on calls that nobody waits for", async () => {
    const { served, batch } = sharedChain();
    const caller = new AbortController();
    const calls = batch("a", 100, "read", 1, caller);
    caller.abort();
    await calls;
    expect(served).to.be.empty;
  });

  it("is refused to a client that has used its share, until that is earned back", async () => {
    const { clock, served, batch } = sharedChain();
    const answers = await batch("a", 900, "burn", 100);
    // It earns some of each 100 ms back as it goes.
    const net = 100 - TIME_LIMIT.perSecond / 10;
    expect(served.length - TIME_LIMIT.burst / net).to.be.within(-4, 4);
    expect(answers.at(-1).reason.code).to.equal(-32005);
    expect(await batch("b", 1, "read", 1)).to.deep.equal([
      { status: "fulfilled", value: undefined },
    ]);
    clock.ms += 1000;
    const [again] = await batch("a", 1, "read", 1);
    expect(again.status).to.equal("fulfilled");
  });
});
