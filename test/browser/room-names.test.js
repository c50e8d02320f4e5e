import { expect } from "chai";
import { lobbyOfTwo } from "./support/matches.js";
import { browserSuite } from "./support/suite.js";

browserSuite("players' names", (stage) => {
  const nameField = ({ page }) =>
    page.getByRole("textbox", { name: "Your name" });
  const savedProfile = ({ page }) =>
    page.evaluate(() => JSON.parse(localStorage["parlour:profile"]));

  async function rename(visitor, name) {
    await visitor.button("Change your name or face").click();
    await nameField(visitor).fill(name);
    await visitor.button("Done").click();
  }

  it("saves only a finished edit, and refuses a name that cannot be seen", async () => {
    const ann = await stage.visitor({ name: "Ann", size: "phone" });
    await ann.page.goto(`${stage.host.url}#/profile`);
    await nameField(ann).press("End");
    for (let left = 3; left > 0; left--)
      await nameField(ann).press("Backspace");
    await nameField(ann).blur();
    await ann.sees("A name cannot be empty. You are still Ann.");
    await nameField(ann).fill("\u200b\u3164");
    await nameField(ann).press("Enter");
    await ann.sees("that can be seen. You are still Ann.");
    expect(await savedProfile(ann)).to.include({ name: "Ann" });
    await nameField(ann).fill("Annie");
    await nameField(ann).blur();
    expect(await savedProfile(ann)).to.include({ name: "Annie" });
  });

  it("reaches a held seat from any tab, and leaves a second seat its own", async () => {
    const { ann, bo, invite } = await lobbyOfTwo(stage);
    const twin = await bo.newTab();
    await twin.page.goto(invite);
    await nameField(twin).fill("Twin");
    await twin.button("Take a second seat").click();
    await rename(twin, "Gemini");
    await ann.room.seatOf("Gemini").waitFor();
    expect(await savedProfile(bo)).to.include({ name: "Bo" });

    await rename(bo, "Bob");
    await ann.room.seatOf("Bob").waitFor();

    const face = () =>
      ann.room.seatOf("Bob").locator("img").first().getAttribute("src");
    const oldFace = await face();
    const other = await bo.newTab();
    await other.page.goto(`${stage.host.url}#/profile`);
    const faces = other.page.getByRole("group", { name: "Your face" });
    await faces.getByRole("radio", { checked: false }).first().click();
    await nameField(other).fill("Robert");
    await nameField(other).press("Enter");
    const robert = ann.room.seatOf("Robert").locator("img").first();
    expect(await robert.getAttribute("src")).to.not.equal(oldFace);

    await bo.page.goto(`${stage.host.url}#/profile`);
    await nameField(bo).fill("Bobby");
    await nameField(bo).press("Enter");
    await bo.page.goBack();
    await ann.room.seatOf("Bobby").waitFor();
    expect(await ann.room.seatOf("Gemini").count()).to.equal(1);
  });

  it("shows a numbered player their seat, and lets in one whose stored name is blank", async () => {
    const { ann, bo, invite } = await lobbyOfTwo(stage, { guest: "A\u200bnn" });
    await bo.sees("Someone here had a name like yours, so you are #2");
    await bo.room.seatOf("#2 A\u200bnn").getByText("you").waitFor();
    await bo.expectAccessible();

    const blank = await stage.visitor({ name: "\u200b" });
    await blank.room.join(invite);
    const { name } = await savedProfile(blank);
    expect(name).to.match(/^\w+ \w+$/);
    await ann.room.seatOf(name).waitFor();
  });
});
