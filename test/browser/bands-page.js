import { settled } from "./support/visitor.js";

/** One visitor's Band Chain table. Every move is made by keyboard. */
export class BandsPage {
  constructor(visitor, name) {
    const { table } = visitor.room;
    this.visitor = visitor;
    this.name = name;
    this.page = visitor.page;
    this.table = table;
    this.box = table.getByLabel("Band name");
    this.timer = table.getByRole("timer");
    this.letter = table.getByRole("img", { name: "Required letter" });
    this.latest = table.getByRole("region", { name: "Latest band" });
    this.wall = table.getByRole("region", { name: "Bands played" });
  }

  button(name) {
    return this.table.getByRole("button", {
      name,
      exact: typeof name === "string",
    });
  }

  /** Shift-tabs back from the name box, which is the last control but one. */
  async press(name) {
    const control = this.button(name);
    await control.waitFor();
    await settled(this.page);
    await this.visitor.pressByKeyboard(control, { key: "Shift+Tab", most: 30 });
  }

  #tabToBox() {
    return this.visitor.tabTo(this.box, { most: 30 });
  }

  async askToReveal() {
    await this.button("Reveal").waitFor();
    await this.#tabToBox();
    await this.page.keyboard.press("Enter");
  }

  async reveal() {
    await this.askToReveal();
    await this.button("Play").waitFor();
  }

  async type(name) {
    await this.#tabToBox();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(name);
    await this.page.keyboard.press("Enter");
  }

  async play(name) {
    await this.type(name);
    await this.visitor.sees(/Waiting for .+ to reveal/);
  }

  /** The seconds that a full timer bar stands for. */
  async fullBarSeconds() {
    return Number(/\d+/.exec(await this.timer.getAttribute("aria-label"))[0]);
  }

  async secondsLeft() {
    return parseInt(await this.timer.innerText());
  }
}

/** Starts a match between two new visitors, and gives their tables with the opener's first. */
export async function startMatch(stage, { turn, prepare, ...options }) {
  const ann = await stage.visitor({ name: "Ann", ...options });
  const bo = await stage.visitor({ name: "Bo", size: "phone", ...options });
  await Promise.all([ann, bo].map(({ page }) => prepare(page)));
  await ann.home.open();
  const invite = await ann.home.createRoom("Band Chain", (dialog) =>
    dialog.getByRole("radio", { name: turn }).check(),
  );
  await bo.room.join(invite);
  await Promise.all([ann.room.ready(), bo.room.ready()]);
  const tables = [new BandsPage(ann, "Ann"), new BandsPage(bo, "Bo")];
  await Promise.all(tables.map(({ box }) => box.waitFor()));
  const annOpens = await tables[0].table.getByText("You open.").isVisible();
  return annOpens ? tables : tables.reverse();
}
