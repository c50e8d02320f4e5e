import { setTimeout as pause } from "node:timers/promises";
import { expect } from "chai";
import express from "express";
import { BURN_WAIT_MS } from "../../host/chain/burn-condition.ts";
import { chainPorts } from "../../host/chain/chain-ports.ts";
import { itemStruct } from "../../host/chain/item.ts";
import { httpRpc } from "../../host/chain/rpc.ts";
import { randomHex } from "../../host/protocol/random.ts";
import { SKILL_RULE, listen, post, practiceChain } from "./hosted-chain.js";

const POWERUP_RULE = {
  game: "bands",
  kind: "consumable",
  effects: ["ADD_TIME", "ZAPPER", "MIRROR", "SCRAMBLER"],
  most: 4,
};
const BOT_SEAT = {
  wallet: null,
  items: [{ effect: "NULLIFY", charges: 1, tokenId: null, rarity: null }],
};
const effects = (items) => items.map(({ effect }) => effect);

function noticeboard(onPost = () => undefined) {
  const posts = [];
  const { signal } = new AbortController();
  return {
    posts,
    posted: null,
    signal,
    post: async (value) => {
      posts.push(value);
      await onPost(value);
    },
  };
}

describe("loadouts on chain", () => {
  const chain = practiceChain();
  let ann;
  const check = (ids, ports = chain.ports) =>
    ports.loadouts.check(ann.address, ids.map(String), SKILL_RULE);

  async function seatOf(wallet, ids, rule) {
    return {
      wallet: wallet.address,
      items: await chain.ports.loadouts.check(
        wallet.address,
        ids.map(String),
        rule,
      ),
    };
  }

  before(async () => {
    ann = await chain.player();
    const registry = chain.contract("SkillRegistry");
    await registry.registerEffects([
      { effectType: "PEEK", game: "bingo", charges: 1, maxPerLoadout: 2 },
    ]);
    await registry.registerItems([
      itemStruct({
        kind: "skill",
        rarity: "common",
        effectType: "PEEK",
        name: "Peek",
        description: "",
      }),
    ]);
    await chain
      .contract("SkillCollection")
      .mint(ann, [1, 6, 7, 20, 28], [1, 1, 1, 1, 1]);
    await registry.setActive(7, false);
  });

  describe("the gate", () => {
    it("accepts two owned skills, with the registry's charges and rarity", async () => {
      expect(await check([6, 5])).to.deep.equal([
        { effect: "WILD_DAUB", charges: 1, tokenId: "6", rarity: "rare" },
        { effect: "NULLIFY", charges: 1, tokenId: "5", rarity: "common" },
      ]);
    });

    for (const [what, ids, code, sentence] of [
      ["three skills", [1, 2, 3], "loadout-too-long", "at most 2 skills"],
      [
        "a skill the wallet does not own",
        [1, 8],
        "item-unowned",
        "Gilded Ghost Call",
      ],
      ["an inactive skill", [7], "item-inactive", "Gilded Double Call"],
      ["two copies of a skill", [1, 1], "item-over-limit", "Wild Daub"],
      ["two rarities of a skill", [1, 6], "item-over-limit", "every rarity"],
      [
        "an effect this host does not know",
        [28],
        "item-unknown-effect",
        "Peek",
      ],
      ["a consumable", [16], "item-wrong-kind", "Add Time"],
      ["a skin", [20], "item-wrong-kind", "Seaside Pier"],
      [
        "an id that is not registered",
        [10n ** 76n],
        "item-unregistered",
        "no item 1000",
      ],
    ]) {
      it(`refuses ${what}`, async () => {
        const refusal = await check(ids);
        expect(refusal.code).to.equal(code);
        expect(refusal.message).to.include(sentence);
      });
    }

    it("does not let one copy fill two places, where two are allowed", async () => {
      const rule = { ...SKILL_RULE, effects: ["PEEK"] };
      expect(
        await chain.ports.loadouts.check(ann.address, ["28", "28"], rule),
      ).to.include({ code: "item-unowned" });
    });
  });

  describe("through a troubled node", () => {
    /** `trouble` answers for the node, or returns nothing to let the call through. */
    async function checkThrough(trouble, timeoutMs) {
      const node = await listen([
        express.json(),
        async (request, response) => {
          if (!trouble(request, response))
            response.json(
              await (await post(`${chain.url}/rpc`, request.body)).json(),
            );
        },
      ]);
      try {
        return await check(
          [1, 5],
          chainPorts(chain.config, httpRpc(node.url, timeoutMs)),
        );
      } finally {
        node.close();
      }
    }

    it("checks through a node that takes no batches", async () => {
      expect(
        await checkThrough(
          (request, response) =>
            Array.isArray(request.body) && response.sendStatus(413),
        ),
      ).to.have.length(2);
    });

    it("checks through a node that answers 429 for a moment", async () => {
      let refusals = 2;
      expect(
        await checkThrough(
          (_, response) => refusals-- > 0 && response.sendStatus(429),
        ),
      ).to.have.length(2);
    });

    for (const [what, trouble, timeoutMs] of [
      ["always answers 429", (_, response) => response.sendStatus(429)],
      ["hangs", () => true, 200],
      [
        "hangs halfway through an answer",
        (_, response) => response.write("{") || true,
        200,
      ],
      ["answers with a web page", (_, response) => response.send("<html>")],
      [
        "answers with nothing in it",
        (_, response) => response.json({ result: "0x" }),
      ],
    ]) {
      it(`gives the reason when the node ${what}`, async () => {
        expect(await checkThrough(trouble, timeoutMs)).to.include({
          code: "chain-unreachable",
        });
      });
    }
  });

  describe("just before play", () => {
    const confirm = (seats, ports = chain.ports) =>
      ports.conditions[0].confirm(
        { seats, loadoutRule: SKILL_RULE },
        noticeboard(),
      );

    it("drops a skill that was sold or withdrawn, and tells that player alone", async () => {
      const bo = await chain.player();
      const seats = [
        await seatOf(ann, [1, 4], SKILL_RULE),
        await seatOf(bo, [1, 5], SKILL_RULE),
        BOT_SEAT,
      ];
      await chain
        .contract("SkillCollection", bo)
        .safeTransferFrom(bo, ann, 1, 1, "0x");
      await chain.contract("SkillRegistry").setActive(4, false);
      const { items, notices } = await confirm(seats);
      expect(items.map(effects)).to.deep.equal([
        ["WILD_DAUB"],
        ["NULLIFY"],
        ["NULLIFY"],
      ]);
      expect(notices).to.deep.equal([
        {
          seat: 0,
          code: "item-inactive",
          message:
            "Cell Swap has been withdrawn from play. You play this match without it.",
        },
        {
          seat: 1,
          code: "item-unowned",
          message:
            "Your wallet does not own Wild Daub. You play this match without it.",
        },
      ]);
    });

    it("holds up only matches with owned items when the chain is down", async () => {
      const down = chainPorts(chain.config, () =>
        Promise.reject(new Error("down")),
      );
      expect(
        await confirm([await seatOf(ann, [1], SKILL_RULE)], down),
      ).to.include({ code: "chain-unreachable" });
      expect(
        await confirm([BOT_SEAT, { wallet: ann.address, items: [] }], down),
      ).to.have.property("items");
      expect(await check([], down)).to.deep.equal([]);
    });

    it("applies no condition that a match does not need", async () => {
      const needed = (seats, loadoutRule) =>
        chain.ports.conditions
          .filter(({ applies }) => applies({ seats, loadoutRule }))
          .map(({ name }) => name);
      expect(needed([BOT_SEAT], null)).to.be.empty;
      expect(needed([BOT_SEAT], POWERUP_RULE)).to.be.empty;
      expect(
        needed([await seatOf(ann, [1], SKILL_RULE)], SKILL_RULE),
      ).to.deep.equal(["loadouts"]);
      expect(
        needed([await seatOf(ann, [16], POWERUP_RULE)], POWERUP_RULE),
      ).to.deep.equal(["loadouts", "burns"]);
    });
  });

  describe("burning consumables", () => {
    let plan, owners, ownership, burns;
    const burn = (owner, ids, commitment = plan.commitment) =>
      chain.contract("SkillCollection", owner).consume(ids, `0x${commitment}`);

    beforeEach(async () => {
      owners = [await chain.player(), await chain.player()];
      const seats = await Promise.all(
        owners.map((owner) => seatOf(owner, [16, 17], POWERUP_RULE)),
      );
      plan = { seats, loadoutRule: POWERUP_RULE, commitment: randomHex(32) };
      // Each poll moves this clock on by a third of the wait.
      let now = 0;
      const clock = {
        now: () => now,
        after: (_, task) =>
          void pause(0).then(() => task((now += BURN_WAIT_MS / 3))),
      };
      [ownership, burns] = chainPorts(
        chain.config,
        chain.rpc,
        clock,
      ).conditions;
    });

    it("starts once every owner has burned, showing who is awaited", async () => {
      const board = noticeboard(({ awaited }) =>
        burn(
          owners.find(({ address }) => address === awaited[0]),
          [16, 17],
        ),
      );
      const { items, notices } = await burns.confirm(plan, board);
      expect(board.posts.map(({ awaited }) => awaited.length)).to.deep.equal([
        2, 1,
      ]);
      expect(items).to.deep.equal(plan.seats.map((seat) => seat.items));
      expect(notices).to.be.empty;
    });

    it("starts regardless, with only what was burned for this match", async () => {
      await burn(owners[0], [17]);
      await burn(owners[1], [16, 17], randomHex(32));
      const { items, notices } = await burns.confirm(plan, noticeboard());
      expect(items.map(effects)).to.deep.equal([["ZAPPER"], []]);
      expect(notices.map(({ seat, code }) => [seat, code])).to.deep.equal([
        [0, "burn-unconfirmed"],
        [1, "burn-unconfirmed"],
      ]);
    });

    it("still counts a last copy that was burned before the host restarted", async () => {
      for (const commitment of [randomHex(32), randomHex(32), plan.commitment])
        await burn(owners[0], [16, 17], commitment);
      expect((await ownership.confirm(plan, noticeboard())).notices).to.be
        .empty;
    });
  });
});
