import { ageChain, holdNextStart } from "../support/aged-chain.js";
import { browserSuite } from "./support/suite.js";

browserSuite(
  "a host whose practice chain is still starting",
  (stage) => {
    it("serves casual games at once, and the collection as soon as it can", async () => {
      await stage.host.halt();
      await ageChain(stage.host.data, 90);
      const release = holdNextStart(stage.host.data);
      await stage.host.resume();
      const ann = await stage.visitor({ name: "Ann" });
      try {
        await ann.page.goto(`${stage.host.url}#/collection`);
        const bo = await stage.visitor({ name: "Bo" });
        await bo.home.open();
        await bo.home.playBot("Band Chain");
        await bo.room.table.waitFor();
        await ann.sees("The practice chain is still starting");
      } finally {
        await release();
      }
      await ann.sees("Seaside Pier");
    });
  },
  { serve: [] },
);
