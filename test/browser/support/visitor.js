import { readFileSync } from "node:fs";
import { expect } from "chai";
import { HomePage } from "./home-page.js";
import { RoomPage } from "./room-page.js";

const AXE = readFileSync(
  new URL(import.meta.resolve("axe-core/axe.min.js")),
  "utf8",
);

/** One person's tab. */
export class Visitor {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.home = new HomePage(page, address);
    this.room = new RoomPage(page);
  }

  /** Another tab of the same browser. */
  async newTab() {
    return new Visitor(await this.page.context().newPage(), this.address);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Waits until the text is on screen. */
  async sees(text) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Clicks, and gives the path of the file that comes. */
  async download(control) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      control.click(),
    ]);
    return download.path();
  }

  /** Hands bytes to the page's file chooser. */
  upload(buffer) {
    const file = { name: "saved.json", mimeType: "application/json", buffer };
    return this.page.locator("input[type=file]").setInputFiles(file);
  }

  /** Presses Tab, or another `key`, until a control has the focus. */
  async tabTo(control, { key = "Tab", most = 100 } = {}) {
    await control.waitFor();
    const focused = control.and(this.page.locator(":focus"));
    for (let presses = 0; presses < most; presses++) {
      if (await focused.count()) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`${key} never reaches ${control}`);
  }

  /** Tabs to a control and presses Enter, as someone with no pointer would. */
  async pressByKeyboard(control, tabbing) {
    await this.tabTo(control, tabbing);
    await this.page.keyboard.press("Enter");
  }

  /** Fails on anything that axe-core finds, WCAG 2.2's target sizes included. */
  async expectAccessible() {
    // Loading axe costs more than running it, so a document gets it once.
    if (await this.page.evaluate(() => !window.axe))
      await this.page.evaluate(AXE);
    const found = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({
        rules: { "target-size": { enabled: true } },
        resultTypes: ["violations"],
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
    });
    expect(found, found.join("\n")).to.be.empty;
  }

  /** Fails if the page scrolls. A page that may be long passes `{ down: true }`. */
  async expectNoScrolling({ down = false } = {}) {
    const spare = await this.page.evaluate(() => ({
      across: document.documentElement.scrollWidth - innerWidth,
      down: document.documentElement.scrollHeight - innerHeight,
    }));
    expect(spare.across, "pixels past the right edge").to.be.at.most(0);
    if (!down) expect(spare.down, "pixels past the bottom").to.be.at.most(0);
  }
}

/** Waits until every control takes taps again. A locator's `click` and `tap` do so by themselves. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("[data-settling]"));
}
