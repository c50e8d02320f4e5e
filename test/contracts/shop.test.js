import { expect } from "chai";
import { LAUNCH_ITEMS } from "../../contracts/deploy/catalogue.ts";
import { IDS, ethers, launch } from "./launch.js";

const PRICE = ethers.parseEther("0.0001");

describe("SkillShop", () => {
  it("launches with every item on sale", async () => {
    const { shop } = await launch();
    expect(await shop.prices(LAUNCH_ITEMS.map(({ id }) => id))).to.deep.equal(
      LAUNCH_ITEMS.map(({ price }) => price),
    );
  });

  it("mints to a buyer who pays exactly", async () => {
    const { shop, collection, ann } = await launch();
    await expect(shop.connect(ann).buy(1, 3, { value: 3n * PRICE }))
      .to.emit(shop, "Bought")
      .withArgs(ann, 1, 3, 3n * PRICE);
    expect(await collection.balanceOf(ann, 1)).to.equal(3);
  });

  it("refuses a wei too little or too much", async () => {
    const { shop } = await launch();
    for (const value of [PRICE - 1n, PRICE + 1n]) {
      await expect(shop.buy(1, 1, { value }))
        .to.be.revertedWithCustomError(shop, "WrongPayment")
        .withArgs(PRICE, value);
    }
  });

  it("refuses to sell no copies", async () => {
    const { shop } = await launch();
    await expect(shop.buy(1, 0)).to.be.revertedWithCustomError(
      shop,
      "ZeroAmount",
    );
  });

  it("does not sell an inactive item", async () => {
    const { shop, registry } = await launch();
    await registry.setActive(1, false);
    await expect(
      shop.buy(1, 1, { value: PRICE }),
    ).to.be.revertedWithCustomError(shop, "ItemInactive");
  });

  it("takes an item priced at 0 off sale, and never gives it away", async () => {
    const { shop } = await launch();
    await expect(shop.setPrices([1], [0]))
      .to.emit(shop, "PriceChanged")
      .withArgs(1, 0);
    await expect(shop.buy(1, 1)).to.be.revertedWithCustomError(
      shop,
      "NotForSale",
    );
  });

  it("prices only registered items, each with one price", async () => {
    const { shop, registry } = await launch();
    await expect(
      shop.setPrices([IDS.unknown], [1]),
    ).to.be.revertedWithCustomError(registry, "UnknownItem");
    await expect(shop.setPrices([1, 2], [1])).to.be.revertedWithCustomError(
      shop,
      "LengthMismatch",
    );
  });

  it("sells out at the cap", async () => {
    const { shop, collection } = await launch();
    await collection.lowerCaps([1], [1]);
    await expect(
      shop.buy(1, 2, { value: 2n * PRICE }),
    ).to.be.revertedWithCustomError(collection, "CapExceeded");
  });

  it("sells nothing while paused", async () => {
    const { shop } = await launch();
    await shop.pause();
    await expect(
      shop.buy(1, 1, { value: PRICE }),
    ).to.be.revertedWithCustomError(shop, "EnforcedPause");
    await shop.unpause();
    await expect(shop.buy(1, 1, { value: PRICE })).to.emit(shop, "Bought");
  });

  it("pays the treasury, whoever withdraws", async () => {
    const { shop, ann, bo } = await launch();
    await shop.buy(1, 1, { value: PRICE });
    await expect(shop.setTreasury(bo))
      .to.emit(shop, "TreasuryChanged")
      .withArgs(bo);
    await expect(shop.connect(ann).withdraw()).to.changeEtherBalances(
      ethers,
      [shop, bo, ann],
      [-PRICE, PRICE, 0],
    );
  });

  it("goes on selling, and keeps the proceeds, when the treasury rejects coin", async () => {
    const { shop, ann } = await launch();
    await shop.setTreasury(
      await ethers.deployContract("ContractWallet", [ann]),
    );
    await shop.buy(1, 1, { value: PRICE });
    await expect(shop.withdraw()).to.be.revertedWithCustomError(
      shop,
      "FailedCall",
    );
    expect(await ethers.provider.getBalance(shop)).to.equal(PRICE);
  });

  it("refuses the zero address as treasury", async () => {
    const { shop } = await launch();
    await expect(
      shop.setTreasury(ethers.ZeroAddress),
    ).to.be.revertedWithCustomError(shop, "ZeroAddress");
  });
});
