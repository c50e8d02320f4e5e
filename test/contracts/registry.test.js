import { expect } from "chai";
import { LAUNCH_ITEMS } from "../../contracts/deploy/catalogue.ts";
import { itemStruct } from "../../host/chain/item.ts";
import { IDS, ethers, launch } from "./launch.js";

const PEEK = {
  effectType: "PEEK",
  game: "bingo",
  charges: 2,
  maxPerLoadout: 1,
};
const SKILL = {
  kind: "skill",
  rarity: "rare",
  name: "Peek",
  description: "",
  effectType: "NULLIFY",
};
const NEXT_ID = LAUNCH_ITEMS.length + 1;

describe("SkillRegistry", () => {
  it("launches with the five common skills as ids 1 to 5", async () => {
    const { registry } = await launch();
    const first = await registry.page(0, 5);
    expect(
      first.map(({ id, item }) => [id, item.effectType, item.rarity]),
    ).to.deep.equal([
      [1n, "WILD_DAUB", 0n],
      [2n, "DOUBLE_CALL", 0n],
      [3n, "GHOST_CALL", 0n],
      [4n, "CELL_SWAP", 0n],
      [5n, "NULLIFY", 0n],
    ]);
  });

  it("launches with 15 skills, 4 consumables and 2 skins for each slot", async () => {
    const { registry } = await launch();
    const items = (await registry.page(0, 100)).map(({ item }) => item);
    const count = (field, value) =>
      items.filter((item) => item[field] === value).length;
    expect([0n, 1n, 2n].map((kind) => count("kind", kind))).to.deep.equal([
      15, 4, 8,
    ]);
    expect([1n, 2n, 3n, 4n].map((slot) => count("slot", slot))).to.deep.equal([
      2, 2, 2, 2,
    ]);
  });

  it("gives every rarity of a skill the same strength", async () => {
    const { registry } = await launch();
    for (const { effect } of await registry.entries([1, 6, 11])) {
      expect([...effect]).to.deep.equal(["WILD_DAUB", "bingo", 1n, 1n]);
    }
  });

  it("registers an effect, then an item under the next id", async () => {
    const { registry } = await launch();
    await expect(registry.registerEffects([PEEK]))
      .to.emit(registry, "EffectRegistered")
      .withArgs("PEEK", "bingo", 2, 1);
    await expect(
      registry.registerItems([itemStruct({ ...SKILL, effectType: "PEEK" })]),
    )
      .to.emit(registry, "ItemRegistered")
      .withArgs(NEXT_ID, 0, 1, "Peek");
    expect((await registry.entry(NEXT_ID)).effect.charges).to.equal(2);
    expect((await registry.effect("PEEK")).game).to.equal("bingo");
  });

  for (const [change, error] of [
    [{ effectType: "" }, "IncompleteEffect"],
    [{ game: "" }, "IncompleteEffect"],
    [{ charges: 0 }, "IncompleteEffect"],
    [{ maxPerLoadout: 0 }, "IncompleteEffect"],
    [{ effectType: "NULLIFY" }, "EffectAlreadyRegistered"],
  ]) {
    it(`refuses an effect with ${JSON.stringify(change)}`, async () => {
      const { registry } = await launch();
      await expect(
        registry.registerEffects([{ ...PEEK, ...change }]),
      ).to.be.revertedWithCustomError(registry, error);
    });
  }

  for (const [change, error] of [
    [{ name: "" }, "UnnamedItem"],
    [{ effectType: "PEEK" }, "UnknownEffect"],
    [{ slot: "board-theme" }, "SlotOnlyForSkins"],
    [{ kind: "skin", effectType: "" }, "SkinWithoutSlot"],
    [{ kind: "skin", slot: "board-theme" }, "SkinWithEffect"],
  ]) {
    it(`refuses an item with ${JSON.stringify(change)}`, async () => {
      const { registry } = await launch();
      await expect(
        registry.registerItems([itemStruct({ ...SKILL, ...change })]),
      ).to.be.revertedWithCustomError(registry, error);
    });
  }

  it("deactivates an item and brings it back", async () => {
    const { registry } = await launch();
    for (const active of [false, true]) {
      await expect(registry.setActive(1, active))
        .to.emit(registry, "ActiveChanged")
        .withArgs(1, active);
      expect((await registry.status(1)).active).to.equal(active);
    }
  });

  it("changes and reads no item that is not registered", async () => {
    const { registry } = await launch();
    for (const id of [0, NEXT_ID]) {
      for (const call of [
        () => registry.setActive(id, true),
        () => registry.setArt(id, "", ""),
        () => registry.entry(id),
      ]) {
        await expect(call())
          .to.be.revertedWithCustomError(registry, "UnknownItem")
          .withArgs(id);
      }
    }
  });

  it("marks unknown ids in a batch and still reads the rest", async () => {
    const { registry } = await launch();
    const found = await registry.entries([IDS.unknown, 5, 0]);
    expect(found.map(({ id }) => id)).to.deep.equal([0n, 5n, 0n]);
  });

  it("cuts a page at the end of the catalogue", async () => {
    const { registry } = await launch();
    expect(
      await registry.page(LAUNCH_ITEMS.length - 2, ethers.MaxUint256),
    ).to.have.length(2);
    expect(await registry.page(ethers.MaxUint256, 5)).to.be.empty;
  });
});
