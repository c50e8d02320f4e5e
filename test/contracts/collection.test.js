import { expect } from "chai";
import { IDS, ethers, launch } from "./launch.js";

const MATCH = ethers.id("one match");
const OTHER_MATCH = ethers.id("another match");

describe("SkillCollection", () => {
  it("declares ERC-1155, its metadata extension and ERC-2981", async () => {
    const { collection } = await launch();
    for (const id of ["0x01ffc9a7", "0xd9b67a26", "0x0e89341c", "0x2a55205a"]) {
      expect(await collection.supportsInterface(id)).to.be.true;
    }
    expect(await collection.supportsInterface("0xffffffff")).to.be.false;
  });

  it("mints and caps only registered items", async () => {
    const { collection, registry, ann } = await launch();
    await expect(
      collection.mint(ann, [IDS.unknown], [1]),
    ).to.be.revertedWithCustomError(registry, "UnknownItem");
    await expect(
      collection.lowerCaps([IDS.unknown], [1]),
    ).to.be.revertedWithCustomError(registry, "UnknownItem");
  });

  it("refuses lists of different lengths", async () => {
    const { collection, ann } = await launch();
    const error = "ERC1155InvalidArrayLength";
    await expect(
      collection.mint(ann, [1, 2], [1]),
    ).to.be.revertedWithCustomError(collection, error);
    await expect(
      collection.lowerCaps([1, 2], [1]),
    ).to.be.revertedWithCustomError(collection, error);
  });

  it("lets not even the admin move a holder's tokens", async () => {
    const { collection, ann, bo } = await launch();
    await collection.mint(ann, [1], [1]);
    await expect(
      collection.safeTransferFrom(ann, bo, 1, 1, "0x"),
    ).to.be.revertedWithCustomError(collection, "ERC1155MissingApprovalForAll");
  });

  it("asks a 5% royalty, which can change but never pass 10%", async () => {
    const { collection, admin, ann } = await launch();
    expect([...(await collection.royaltyInfo(1, 1000))]).to.deep.equal([
      admin.address,
      50n,
    ]);
    await expect(collection.setRoyalty(ann, 1000))
      .to.emit(collection, "RoyaltyChanged")
      .withArgs(ann, 1000);
    expect([...(await collection.royaltyInfo(1, 1000))]).to.deep.equal([
      ann.address,
      100n,
    ]);
    await expect(
      collection.setRoyalty(ann, 1001),
    ).to.be.revertedWithCustomError(collection, "RoyaltyTooHigh");
  });

  describe("caps", () => {
    const id = IDS.radiantWildDaub;

    it("leaves common skills and consumables uncapped", async () => {
      const { collection } = await launch();
      const supplies = await collection.supplies([
        1, 2, 3, 4, 5, 16, 17, 18, 19,
      ]);
      expect(supplies.map(({ cap }) => cap)).to.deep.equal(Array(9).fill(0n));
    });

    it("mints up to the cap and no further, even with an id listed twice", async () => {
      const { collection, ann } = await launch();
      await expect(collection.mint(ann, [id, id], [60, 41]))
        .to.be.revertedWithCustomError(collection, "CapExceeded")
        .withArgs(id, 100);
      await collection.mint(ann, [id], [100]);
      expect([...(await collection.supplies([id]))[0]]).to.deep.equal([
        100n,
        100n,
      ]);
    });

    it("lowers a cap, but never raises or lifts it or sets it under what exists", async () => {
      const { collection, ann } = await launch();
      await expect(
        collection.lowerCaps([id], [0]),
      ).to.be.revertedWithCustomError(collection, "CapTooLow");
      await collection.mint(ann, [id], [10]);
      await expect(collection.lowerCaps([id], [50]))
        .to.emit(collection, "CapLowered")
        .withArgs(id, 50);
      await expect(
        collection.lowerCaps([id], [51]),
      ).to.be.revertedWithCustomError(collection, "CapCannotRise");
      await expect(
        collection.lowerCaps([id], [9]),
      ).to.be.revertedWithCustomError(collection, "CapTooLow");
    });

    it("frees no room when a copy burns", async () => {
      const { collection, admin } = await launch();
      await collection.lowerCaps([IDS.zapper], [1]);
      await collection.mint(admin, [IDS.zapper], [1]);
      await collection.consume([IDS.zapper], MATCH);
      await expect(
        collection.mint(admin, [IDS.zapper], [1]),
      ).to.be.revertedWithCustomError(collection, "CapExceeded");
    });
  });

  describe("consumables", () => {
    const kit = [IDS.addTime, IDS.zapper];

    async function stocked() {
      const { collection, ann, bo } = await launch();
      await collection.mint(ann, [...kit, IDS.wildDaub], [2, 1, 1]);
      return { collection: collection.connect(ann), ann, bo };
    }

    it("burns one of each, and records it for that owner and match alone", async () => {
      const { collection, ann, bo } = await stocked();
      await expect(collection.consume(kit, MATCH))
        .to.emit(collection, "Consumed")
        .withArgs(ann, MATCH, kit);
      expect(await collection.balanceOfBatch([ann, ann], kit)).to.deep.equal([
        1, 0,
      ]);
      expect(await collection.consumed(ann, MATCH)).to.deep.equal(kit);
      expect(await collection.consumed(ann, OTHER_MATCH)).to.be.empty;
      expect(await collection.consumed(bo, MATCH)).to.be.empty;
    });

    it("never lets one item serve two matches", async () => {
      const { collection } = await stocked();
      await collection.consume([IDS.zapper], MATCH);
      await expect(
        collection.consume([IDS.zapper], OTHER_MATCH),
      ).to.be.revertedWithCustomError(collection, "ERC1155InsufficientBalance");
    });

    it("burns nothing when the burn is sent twice", async () => {
      const { collection } = await stocked();
      await collection.consume([IDS.addTime], MATCH);
      await expect(
        collection.consume([IDS.addTime], MATCH),
      ).to.be.revertedWithCustomError(collection, "AlreadyConsumed");
    });

    it("refuses a skill, and an empty list", async () => {
      const { collection } = await stocked();
      await expect(
        collection.consume([IDS.wildDaub], MATCH),
      ).to.be.revertedWithCustomError(collection, "NotConsumable");
      await expect(collection.consume([], MATCH)).to.be.revertedWithCustomError(
        collection,
        "NothingToConsume",
      );
    });
  });
});
