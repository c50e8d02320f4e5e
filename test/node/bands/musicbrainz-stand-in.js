import { once } from "node:events";
import { createServer } from "node:http";

const PHRASE = String.raw`"((?:[^"\\]|\\.)*)"`;
const QUERY = new RegExp(`^artist:${PHRASE} OR alias:${PHRASE}$`);

/** The search ignores case, accents and punctuation, and matches any run of whole words. */
function words(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return ` ${plain.match(/[\p{L}\p{N}]+/gu)?.join(" ")} `;
}

function search(artists, query) {
  const phrases = QUERY.exec(query)?.slice(1);
  if (!phrases) return null;
  const [name, alias] = phrases.map((text) =>
    words(text.replace(/\\(.)/g, "$1")),
  );
  return artists
    .filter(
      (artist) =>
        words(artist.name).includes(name) ||
        artist.aliases?.some((one) => words(one.name).includes(alias)),
    )
    .map((artist) => ({ id: crypto.randomUUID(), score: 100, ...artist }));
}

/**
 * MusicBrainz's artist search on loopback: 403 with no proper User-Agent, 503 past one request a
 * second of `now`, 400 for a broken query, and XML unless JSON is asked for.
 */
export async function musicBrainzStandIn(artists, now) {
  const standIn = {
    requests: [],
    /** Each of these answers one request in place of the search. */
    mishaps: [],
  };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const query = searchParams.get("query");
    const agent = request.headers["user-agent"];
    const tooSoon = now() - standIn.requests.at(-1)?.at < 1000;
    standIn.requests.push({ at: now(), query, agent });
    const send = (status, body) =>
      response.writeHead(status).end(JSON.stringify(body));

    if (standIn.mishaps.length > 0) return standIn.mishaps.shift()(response);
    if (!/^\S+\/\S+ \( .+ \)$/.test(agent))
      return send(403, { error: "Who are you?" });
    if (tooSoon) return send(503, { error: "Too many requests." });
    if (!/^\/ws\/2\/artist\/?$/.test(pathname))
      return send(404, { error: "Not found." });
    const found = search(artists, query);
    if (!found) return send(400, { error: "Bad query." });
    if (searchParams.get("fmt") !== "json") return response.end("<metadata/>");
    send(200, { count: found.length, offset: 0, artists: found });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(standIn, {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
