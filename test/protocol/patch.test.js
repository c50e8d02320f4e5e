import { expect } from "chai";
import * as fc from "fast-check";
import { diff, patched } from "../../host/protocol/patch.ts";

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1.5, "a", "", "{"),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.dictionary(
      fc.constantFrom(
        "a",
        "0",
        "$",
        "length",
        "__proto__",
        "constructor",
        '"\\',
      ),
      tie("json"),
      { maxKeys: 3 },
    ),
  ),
}));
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

describe("a patch", () => {
  it("turns any JSON value into any other, and leaves the first as it was", async () => {
    const property = fc.property(
      json.map(overTheWire),
      json.map(overTheWire),
      (before, after) => {
        const written = JSON.stringify(before);
        const patch = diff(before, after);
        const result =
          patch === undefined ? before : patched(before, overTheWire(patch));
        expect(result).to.deep.equal(after);
        expect(JSON.stringify(before)).to.equal(written);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 10_000 });
  });

  it("names only what changed", () => {
    const before = {
      called: [4, 9],
      timer: { endsAt: 1, maxMs: 2 },
      same: [1],
    };
    const after = {
      called: [4, 9, 7],
      timer: { endsAt: 5, maxMs: 2 },
      same: [1],
    };
    expect(diff(before, after)).to.deep.equal({
      called: { 2: 7 },
      timer: { endsAt: 5 },
    });
  });

  it("takes a key that holds undefined for one that is missing", () => {
    const kept = { a: 1 };
    expect(diff({ ...kept, b: 2 }, { ...kept, b: undefined })).to.deep.equal({
      $: kept,
    });
    expect(diff({ ...kept, b: undefined }, kept)).to.equal(undefined);
    expect(diff(kept, { b: undefined, ...kept })).to.equal(undefined);
  });

  it("cannot reach a prototype", () => {
    const result = patched({}, JSON.parse('{"__proto__":{"polluted":1}}'));
    expect(result.polluted).to.equal(undefined);
  });
});
