/** Ann, at a desktop, owns a casual bingo room, and a guest on a phone has sat down. */
export async function lobbyOfTwo(stage, { guest = "Bo" } = {}) {
  const ann = await stage.visitor({ name: "Ann" });
  await ann.home.open();
  const invite = await ann.home.createRoom("Skill Bingo");
  const bo = await stage.visitor({ name: guest, size: "phone" });
  await bo.room.join(invite);
  return { ann, bo, invite };
}

export async function matchOfTwo(stage) {
  const lobby = await lobbyOfTwo(stage);
  const rooms = [lobby.ann.room, lobby.bo.room];
  for (const room of rooms) await room.ready();
  for (const room of rooms) await room.table.waitFor();
  return lobby;
}
