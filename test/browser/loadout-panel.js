/** The lobby's wallet and loadout, as one visitor sees it. */
export class LoadoutPanel {
  constructor({ page }) {
    this.page = page;
    this.panel = page.getByRole("region", { name: "Loadout" });
    this.problem = this.panel.getByRole("alert");
  }

  /** The button whose name starts so. */
  button(name) {
    return this.panel.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  /** Gives the linked address. */
  async link(wallet = "Practice wallet") {
    await this.button(wallet).click();
    return this.address();
  }

  address() {
    return this.panel.getByTitle(/^0x/).getAttribute("title");
  }

  drawFromFaucet() {
    return this.button("Get free").click();
  }

  /** Waits until the host has accepted them. */
  async equip(...names) {
    for (const name of names) await this.button(name).click();
    await this.holds(names.length);
  }

  holds(count) {
    return this.panel.getByText(new RegExp(`^${count} of \\d$`)).waitFor();
  }
}

export async function openStandardRoom(visitor) {
  await visitor.home.open();
  return visitor.home.createRoom("Skill Bingo", (dialog) =>
    dialog.getByLabel("Standard").check(),
  );
}
