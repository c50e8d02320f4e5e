import { expect } from "chai";
import { needRedis, startRedis } from "../node/directory-redis.js";
import { connect, realHost } from "../support/real-host.js";
import { buildPage } from "./support/served-host.js";
import { browserSuite } from "./support/suite.js";

browserSuite(
  "hosts that share a directory, in a browser",
  (stage) => {
    let redis, near, far, ann;

    before(async function () {
      needRedis(this);
      await buildPage();
      redis = await startRedis();
      [near, far] = [
        await realHost({ redis: redis.url }),
        await realHost({ redis: redis.url }),
      ];
      ann = await connect(far.localUrl, "websocket");
    });

    after(async () => {
      ann?.close();
      await Promise.all([near?.stop(), far?.stop()]);
      await redis?.stop();
    });

    it("follows the list, a code and a quick match to the other host's room", async () => {
      const { result } = await ann.quickMatch({ game: "bingo", name: "Ann" });
      const invite = `${far.localUrl}#/r/${ann.hostId}/${result.code}`;
      const bo = await stage.visitor({
        name: "Bo",
        origins: [near.localUrl, far.localUrl],
      });
      const sit = bo.page.getByRole("button", { name: "Take a seat" });
      const ways = [
        () => bo.page.getByRole("link", { name: /Ann/ }).click(),
        () => bo.home.enterCode(result.code),
        () => bo.home.button("Skill Bingo", "Quick match").click(),
      ];
      for (const way of ways) {
        await bo.home.open();
        await way();
        await sit.waitFor();
        expect(bo.page.url()).to.equal(invite);
      }
      await sit.click();
      await bo.room.seatOf("Ann").waitFor();
      expect(near.host.rooms.size).to.equal(0);
    });
  },
  { serve: null },
);
