import { realHost } from "../../support/real-host.js";
import { buildPage } from "./served-host.js";

/** Seats Ann at a desktop and each guest on a phone. Gives them in seat order. */
export async function seatPlayers(stage, game, guests = ["Bo"]) {
  const ann = await stage.visitor({ name: "Ann" });
  await ann.home.open();
  const invite = await ann.home.createRoom(game);
  const table = [ann];
  for (const name of guests) {
    table.push(await stage.visitor({ name, size: "phone" }));
    await table.at(-1).room.join(invite);
  }
  return table;
}

export async function startMatch(table) {
  for (const { room } of table) await room.ready();
  for (const { room } of table) await room.table.waitFor();
  return table;
}

export async function matchOf(stage, game, guests) {
  return startMatch(await seatPlayers(stage, game, guests));
}

/** Ann, at a desktop, owns a casual bingo room, and a guest on a phone has sat down. */
export async function lobbyOfTwo(stage, { guest = "Bo" } = {}) {
  const [ann, bo] = await seatPlayers(stage, "Skill Bingo", [guest]);
  return { ann, bo, invite: await ann.room.invite() };
}

export async function matchOfTwo(stage) {
  const lobby = await lobbyOfTwo(stage);
  await startMatch([lobby.ann, lobby.bo]);
  return lobby;
}

/** For a suite with `serve: null`: replaces its host with one in this process, which runs these games. */
export async function hostGames(stage, games, options) {
  await stage.host?.stop();
  await buildPage();
  const { localUrl, stop } = await realHost(options, { games });
  stage.host = { url: localUrl, stop };
}

export async function leaveMatch(visitor) {
  await visitor.button("Menu").click();
  await visitor.button("Leave the room").click();
  await visitor.button("Yes, leave").click();
}

/** Leaves a match while the host is there to be told. */
export async function leaveForHome(visitor) {
  await leaveMatch(visitor);
  await visitor.sees("Public rooms");
}

export async function openPage({ page, address }, name) {
  // Leaving the home page while it is still dialling makes Chromium log a warning.
  const looking = page.getByText("Looking around the room");
  await looking.waitFor({ state: "detached" });
  await page.goto(`${address}#/${name}`);
}

/** Opens History, and waits for a match whose row says this. */
export async function historyRow(visitor, words) {
  await openPage(visitor, "history");
  const row = visitor.page.getByRole("link", { name: words });
  await row.waitFor();
  return row;
}

/** The profile's wins, losses and draws, by game. */
export function tallies({ page }) {
  return page.evaluate(
    () => JSON.parse(localStorage["parlour:profile"]).record,
  );
}
