import { expect } from "chai";
import { LAUNCH_ITEMS } from "../../contracts/deploy/catalogue.ts";
import { itemStruct } from "../../host/chain/item.ts";
import { IDS, launch, readDataUri } from "./launch.js";

const read = async (collection, id) =>
  JSON.parse(readDataUri(await collection.uri(id)));
const card = async (collection, id) =>
  readDataUri((await read(collection, id)).image, "image/svg+xml");

describe("metadata on chain", () => {
  it("describes a skill with no host", async () => {
    const { collection } = await launch();
    expect(await read(collection, IDS.radiantWildDaub)).to.deep.include({
      name: "Radiant Wild Daub",
      attributes: [
        { trait_type: "Effect", value: "WILD_DAUB" },
        { trait_type: "Rarity", value: "Legendary" },
        { trait_type: "Charges", value: 1 },
        { trait_type: "Max Per Loadout", value: 1 },
      ],
      properties: {
        kind: "skill",
        active: true,
        game: "bingo",
        effectType: "WILD_DAUB",
      },
    });
  });

  it("describes a skin by its slot, and shows when it is inactive", async () => {
    const { collection, registry } = await launch();
    await registry.setActive(IDS.skin, false);
    expect(await read(collection, IDS.skin)).to.deep.include({
      attributes: [
        { trait_type: "Slot", value: "Board Theme" },
        { trait_type: "Rarity", value: "Common" },
      ],
      properties: { kind: "skin", active: false },
    });
  });

  it("describes the collection", async () => {
    const { collection } = await launch();
    const about = JSON.parse(readDataUri(await collection.contractURI()));
    expect(about).to.include({ name: "Parlour Items", symbol: "PARLOUR" });
    expect(readDataUri(about.image, "image/svg+xml")).to.match(
      /^<svg .*<\/svg>$/,
    );
  });

  it("keeps any text valid in the JSON and out of the card", async () => {
    const { collection, registry } = await launch();
    const text = 'a"b\\c\n\u0001</svg><script>é🎲';
    await registry.registerEffects([
      { effectType: text, game: text, charges: 1, maxPerLoadout: 1 },
    ]);
    await registry.registerItems([
      itemStruct({
        kind: "skill",
        rarity: "rare",
        effectType: text,
        name: text,
        description: text,
      }),
    ]);
    const id = LAUNCH_ITEMS.length + 1;
    const metadata = await read(collection, id);
    expect(metadata).to.include({ name: text, description: text });
    expect(metadata.properties).to.include({ game: text, effectType: text });
    expect(await card(collection, id)).not.to.match(/script|>[^<]/);
  });

  it("draws a different card for each effect and rarity", async () => {
    const { collection } = await launch();
    const cards = await Promise.all(
      [1, 2, 6, 11].map((id) => card(collection, id)),
    );
    expect(new Set(cards).size).to.equal(4);
  });

  it("shows new art, and the card again once that is cleared", async () => {
    const { collection, registry } = await launch();
    const before = await read(collection, 1);
    const art = ['ipfs://a"rt', "ipfs://film"];
    await expect(registry.setArt(1, ...art))
      .to.emit(registry, "ArtChanged")
      .withArgs(1, ...art);
    expect(await read(collection, 1)).to.include({
      image: art[0],
      animation_url: art[1],
    });
    await registry.setArt(1, "", "");
    expect(await read(collection, 1)).to.deep.equal(before);
  });

  it("points at a site once a base URI is set", async () => {
    const { collection } = await launch();
    await expect(collection.setBaseURI("https://play.example"))
      .to.emit(collection, "BaseURIChanged")
      .and.to.emit(collection, "ContractURIUpdated");
    expect(await collection.uri(1)).to.equal(
      "https://play.example/metadata/{id}.json",
    );
    expect(await collection.contractURI()).to.equal(
      "https://play.example/metadata/collection.json",
    );
  });

  it("has none for an unregistered id", async () => {
    const { collection, registry } = await launch();
    await expect(collection.uri(IDS.unknown)).to.be.revertedWithCustomError(
      registry,
      "UnknownItem",
    );
  });
});
