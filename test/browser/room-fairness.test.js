import { LoadoutPanel, openStandardRoom } from "./loadout-panel.js";
import { browserSuite } from "./support/suite.js";

function define(stage) {
  it("warns a player with no loadout, and takes back a Ready given before the warning", async () => {
    const ann = await stage.visitor({ name: "Ann" });
    const bo = await stage.visitor({ name: "Bo", size: "phone" });
    await bo.room.join(await openStandardRoom(ann));
    await bo.room.ready();
    await bo.button("Not yet").waitFor();

    const loadout = new LoadoutPanel(ann);
    await loadout.link();
    await loadout.drawFromFaucet();
    await loadout.equip("Wild Daub");
    await bo.sees("You have no skills, against the loadout of Ann.");
    await ann.room.seatOf("Bo").getByText("Not ready").waitFor();
    await bo.expectAccessible();

    await bo.room.ready();
    await ann.room.ready();
    await bo.room.table.waitFor();
  });
}

browserSuite("an uneven match", define, { serve: [] });
