import { expect } from "chai";
import { browserSuite } from "./support/suite.js";

const GAME = "Skill Bingo";

class BingoPage {
  constructor({ page, room }) {
    this.page = page;
    this.result = room.result;
    this.cells = page
      .getByRole("grid", { name: "Your card" })
      .getByRole("button");
    this.history = page.getByRole("list", { name: "History" });
    this.myTurn = page.getByRole("heading", { name: "Your turn" });
  }

  /** Each cell as a screen reader has it: "7", or "7, called". */
  async labels() {
    await this.cells.first().waitFor();
    return this.cells.evaluateAll((cells) =>
      cells.map((cell) => cell.ariaLabel),
    );
  }

  async numbers() {
    return (await this.labels()).map((label) => parseInt(label));
  }

  async firstOpenCell() {
    return (await this.labels()).findIndex((label) => !label.includes(","));
  }

  skill(name) {
    return this.page
      .getByRole("group", { name: "Your skills" })
      .getByRole("button", { name });
  }

  /** False once the match is over. */
  async waitForTurn() {
    await this.myTurn.or(this.result).first().waitFor();
    return this.myTurn.isVisible();
  }

  /** Calls the first open number with the arrow keys and Enter. */
  async callByKeyboard() {
    const target = await this.firstOpenCell();
    const number = (await this.numbers())[target];
    const from = await this.cells.evaluateAll((cells) =>
      cells.indexOf(document.activeElement),
    );
    expect(from, "the focused cell").to.be.at.least(0);
    const rowsDown = (Math.floor(target / 5) - Math.floor(from / 5) + 5) % 5;
    const keys = [
      ...Array(rowsDown).fill("ArrowDown"),
      "Home",
      ...Array(target % 5).fill("ArrowRight"),
      "Enter",
    ];
    for (const key of keys) await this.page.keyboard.press(key);
    const called = this.history.getByText(`You called ${number}`, {
      exact: true,
    });
    await called.or(this.result).first().waitFor({ state: "attached" });
  }
}

browserSuite("Skill Bingo in a browser", (stage) => {
  it("reaches a bot in two clicks, and finishes the match by keyboard alone", async () => {
    const ann = await stage.visitor({ size: "phone" });
    const bingo = new BingoPage(ann);
    await ann.home.open();
    await ann.home.playBot(GAME);
    await ann.sees("Lay out your card");
    await ann.expectAccessible();
    await ann.expectNoScrolling();
    await ann.pressByKeyboard(ann.button("Ready"));

    for (let turn = 1; await bingo.waitForTurn(); turn++) {
      if (turn === 4) {
        await ann.expectAccessible();
        await ann.expectNoScrolling();
        const spoken = ann.page.getByRole("log", { name: "Announcements" });
        expect(await spoken.textContent())
          .to.match(/called \d+/)
          .and.include("Your turn");
      }
      await bingo.callByKeyboard();
    }

    expect(await ann.room.verifiedResult()).to.include("five lines");
    const cards = ann.page.getByRole("list", { name: "All cards" });
    expect(await cards.getByRole("listitem").count()).to.equal(2);
    await ann.expectAccessible();
    await ann.expectNoScrolling();
  });

  it("lays out a card and casts skills in Practice, and has it all back after a reload", async () => {
    const ann = await stage.visitor({ name: "Ann" });
    const bingo = new BingoPage(ann);
    await ann.home.open();
    await ann.home.button(GAME, "Create a room").click();
    await ann.page.getByRole("radio", { name: "Practice" }).check();
    await ann.page.getByRole("radio", { name: "60 s" }).check();
    await ann.button("Open the room").click();
    for (const name of [/^Wild Daub/, /^Cell Swap/]) {
      await ann.page.getByRole("button", { name }).click();
    }
    await ann.room.addBot("Hard");
    await ann.room.ready();

    const [a, b, c, d, ...rest] = await bingo.numbers();
    await bingo.cells.nth(0).dragTo(bingo.cells.nth(1));
    await bingo.cells.nth(2).click();
    await bingo.cells.nth(3).click();
    await ann.button("Ready").click();
    await bingo.waitForTurn();
    expect(await bingo.numbers()).to.eql([b, a, d, c, ...rest]);

    await bingo.skill(/^Cell Swap/).click();
    await ann.expectAccessible();
    await bingo.cells.nth(0).click();
    await bingo.cells.nth(3).click();
    await bingo.history.getByText("You used Cell Swap").waitFor();
    expect(await bingo.numbers()).to.eql([c, a, d, b, ...rest]);
    expect(await bingo.skill(/^Wild Daub/).innerText()).to.include(
      "One skill a turn",
    );
    await bingo.callByKeyboard();

    await bingo.waitForTurn();
    const target = await bingo.firstOpenCell();
    await bingo.skill(/^Wild Daub/).click();
    await bingo.cells.nth(target).click();
    // The bot's loadout is drawn at random, and may hold Nullify.
    const verdict = await bingo.history
      .getByText("Wild Daub")
      .first()
      .innerText();
    expect(verdict).to.match(/^You used|nullified your/);
    const labels = await bingo.labels();
    expect(labels[target].endsWith("daubed")).to.equal(
      verdict.startsWith("You used"),
    );

    const history = await bingo.history.textContent();
    await ann.page.reload();
    expect(await bingo.labels()).to.eql(labels);
    expect(await bingo.history.textContent()).to.equal(history);
    expect(await bingo.skill(/^Wild Daub/).innerText()).to.include("Spent");
  });
});
