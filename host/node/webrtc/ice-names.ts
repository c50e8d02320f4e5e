/**
 * libjuice tells the connections on one UDP port apart by their ICE name, which it draws from only
 * 17 million. Among 2,000 connections, one newcomer in 8,000 gets a name in use and cannot connect.
 * Choosing a longer name is not safe: node-datachannel aborts the process if that call fails.
 */
export class IceNames {
  readonly #taken = new Set<string>();

  /** False if a live connection has this one's name. Else it holds the name until it closes. */
  claim(connection: RTCPeerConnection): boolean {
    const sdp = connection.localDescription?.sdp ?? "";
    const name = /^a=ice-ufrag:(\S+)/m.exec(sdp)?.[1];
    if (!name) return true;
    if (this.#taken.has(name)) return false;
    this.#taken.add(name);
    connection.addEventListener("connectionstatechange", () => {
      if (connection.connectionState === "closed") this.#taken.delete(name);
    });
    return true;
  }
}
