import { expect } from "chai";
import { ChainClock } from "../../host/node/practice-chain/chain-clock.ts";

const HOUR = 3600;
const START = 1_800_000_000;

/** A chain on a computer whose wall clock can be set. All in seconds. */
function computer() {
  let [elapsed, error] = [0, 0];
  const wall = () => START + elapsed + error;
  const clock = new ChainClock(
    START,
    () => wall() * 1000,
    () => elapsed * 1000,
  );
  return {
    clock,
    wall,
    pass: (seconds) => (elapsed += seconds),
    setError: (seconds) => (error = seconds),
  };
}

describe("the practice chain's clock", () => {
  it("keeps moving after a fast clock is corrected, and is right again in days", () => {
    const { clock, wall, pass, setError } = computer();
    setError(HOUR);
    const stamped = clock.stamp();
    setError(0);
    pass(600);
    expect(clock.now() - stamped).to.be.within(590, 600);
    pass(5 * 24 * HOUR);
    expect(clock.now()).to.equal(wall());
  });

  it("keeps moving then though blocks come more often than seconds", () => {
    const { clock, pass, setError } = computer();
    setError(HOUR);
    const stamped = clock.stamp();
    setError(0);
    for (let block = 0; block < 400; block++) {
      pass(0.25);
      clock.stamp();
    }
    expect(clock.now() - stamped).to.be.within(98, 100);
  });

  it("is right at once if no block was mined by the fast clock", () => {
    const { clock, wall, setError } = computer();
    setError(365 * 24 * HOUR);
    expect(clock.now()).to.equal(wall());
    setError(0);
    expect(clock.now()).to.equal(START);
  });
});
