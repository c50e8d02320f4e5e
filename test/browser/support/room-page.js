export class RoomPage {
  constructor(page) {
    this.page = page;
    this.seats = page.getByRole("list", { name: "Seats" });
    /** Holds the game's own screen. */
    this.table = page.getByRole("region", { name: "Game table" });
    this.result = page.getByRole("region", { name: "Result" });
  }

  #button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  invite() {
    return this.page.getByLabel("Invite link").inputValue();
  }

  async join(invite) {
    await this.page.goto(invite);
    await this.#button("Take a seat").click();
    await this.seats.waitFor();
  }

  async watch(invite) {
    await this.page.goto(invite);
    await this.#button("Watch").click();
    await this.seats.or(this.table).waitFor();
  }

  seatOf(name) {
    const has = this.page.getByText(name, { exact: true });
    return this.seats.getByRole("listitem").filter({ has });
  }

  async addBot(strength = "Easy") {
    await this.#button("Add a bot").click();
    await this.#button(strength).click();
  }

  /** The lobby's Ready. */
  async ready() {
    await this.#button("I'm ready").click();
  }

  async rematch() {
    await this.result.getByRole("button", { name: /rematch/i }).click();
  }

  async resign() {
    await this.#button("Menu").click();
    await this.#button("Resign").click();
    await this.#button("Yes, resign").click();
  }

  /** Between matches. */
  async leave() {
    await this.#button("Menu").click();
    await this.#button("Leave the room").click();
    await this.page.getByRole("article").first().waitFor();
  }

  /** The result's details: hash, proof and settlement. */
  async openRecord() {
    await this.result.getByRole("button", { name: "Verified" }).click();
  }

  /** Waits for the match to end verified, and gives the result's text. */
  async verifiedResult(timeout) {
    await this.result.getByText("Verified").waitFor({ timeout });
    return this.result.innerText();
  }
}
