import { getAddress } from "ethers";
import express from "express";
import type { Request, RequestHandler, Response, Router } from "express";
import { SITE_PATHS } from "../../chain/art.ts";
import type { RegisteredItem } from "../../chain/item.ts";
import { parseTokenId } from "../../chain/metadata.ts";
import { isStillStarting, STILL_STARTING } from "../../chain/rpc.ts";
import type { CardCache } from "../art/card-cache.ts";
import type { Job } from "../art/jobs.ts";
import { ANIMATION_POLICY, linkPage, type Preview } from "../art/link-page.ts";
import { listPictures } from "../art/pictures.ts";
import { sendRefusal } from "./json-http.ts";
import type { Publisher } from "./publisher.ts";
import { rateLimit } from "./rate-limit.ts";

const METADATA_LIMIT = { burst: 300, perSecond: 20 };
/** A binder reads the whole catalogue. */
const BINDER_COST = 10;
const ADDRESS = /^0x[0-9a-f]{40}$/i;
const FRESH = "public, max-age=300";

class Refused extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

function refusalFor(error: unknown): Refused {
  if (error instanceof Refused) return error;
  const why = isStillStarting(error)
    ? STILL_STARTING
    : "The chain cannot be reached.";
  return new Refused(503, "chain-unreachable", why);
}

/** `name` is the last part of the path, with no extension. */
interface Asked {
  name: string;
  site: string;
}

/** Wallets and marketplaces load these from their own origins. */
const allowAnyOrigin: RequestHandler = (request, response, next) => {
  response.set({
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
  });
  if (request.method === "OPTIONS") response.sendStatus(204);
  else next();
};

/** Metadata, the art that it points at, and the addresses of items and binders. */
export function metadataRoutes(
  publisher: Publisher,
  cards: CardCache,
  pageUrl?: string,
): Router {
  const allows = rateLimit(METADATA_LIMIT);

  function read(request: Request): Asked {
    const site = pageUrl ?? `${request.protocol}://${request.get("host")}`;
    return {
      name: request.path
        .replace(/(\.(json|png|html)|\/)$/, "")
        .replace(/.*\//, ""),
      site: site.replace(/\/?$/, "/"),
    };
  }

  async function pace(request: Request, response: Response): Promise<void> {
    const cost = ADDRESS.test(read(request).name) ? BINDER_COST : 1;
    if (allows(request, response, cost)) return;
    const message = `This host serves ${METADATA_LIMIT.perSecond} items a second.`;
    throw new Refused(429, "rate-limited", message);
  }

  async function itemNamed(name: string): Promise<RegisteredItem> {
    const tokenId = parseTokenId(name);
    if (tokenId === null) {
      const message = "A token id is decimal, or exactly 64 hex digits.";
      throw new Refused(400, "bad-token-id", message);
    }
    const [item] = await publisher.chain.items([tokenId]);
    if (item) return item;
    throw new Refused(404, "item-unregistered", `There is no item ${tokenId}.`);
  }

  async function cardNamed({ name, site }: Asked): Promise<Job> {
    if (name === "collection") return publisher.collectionCard();
    if (!ADDRESS.test(name)) return publisher.itemCard(await itemNamed(name));
    return (await publisher.binder(getAddress(name.toLowerCase()), site)).job;
  }

  const serve =
    (
      type: string,
      body: (asked: Asked, response: Response) => Promise<unknown>,
    ): RequestHandler =>
    (request, response) => {
      pace(request, response)
        .then(() => body(read(request), response))
        .then(
          (content) =>
            response.set("Cache-Control", FRESH).type(type).send(content),
          (error: unknown) => {
            const { status, code, message } = refusalFor(error);
            sendRefusal(response, status, code, message);
          },
        );
    };

  /** Whatever goes wrong, a person still goes on to the app, which explains it. */
  const link =
    (
      route: string,
      preview: (asked: Asked) => Promise<Preview>,
    ): RequestHandler =>
    (request, response) => {
      const asked = read(request);
      const root = request.path.endsWith("/") ? "../../" : "../";
      const app = { root, route: `${route}/${asked.name}` };
      pace(request, response)
        .then(() => preview(asked))
        .then(
          (found) =>
            response.set("Cache-Control", FRESH).send(linkPage(found, app)),
          (error: unknown) => {
            const { status, message: description } = refusalFor(error);
            const image = { url: `${asked.site}preview.jpg` };
            const found = {
              title: "The collection",
              description,
              url: "",
              image,
            };
            response
              .status(status)
              .set("Cache-Control", "no-store")
              .send(linkPage(found, app));
          },
        );
    };

  const metadata = serve("json", async ({ name, site }) =>
    name === "collection"
      ? publisher.collectionMetadata(site)
      : publisher.itemMetadata(await itemNamed(name), site),
  );
  const card = serve("png", async (asked) =>
    cards.get(await cardNamed(asked)).catch(({ message }: Error) => {
      throw new Refused(
        503,
        "card-not-drawn",
        `The card was not drawn: ${message}.`,
      );
    }),
  );
  const animation = serve("html", async ({ name }, response) => {
    const page = await publisher.animationPage(await itemNamed(name));
    if (!page)
      throw new Refused(404, "item-still", "This item has no animation page.");
    // Marketplaces show it in a frame, which the host's other pages forbid.
    response.set("Content-Security-Policy", ANIMATION_POLICY);
    response.removeHeader("X-Frame-Options");
    return page;
  });
  const itemLink = link("item", async ({ name, site }) =>
    publisher.itemPreview(await itemNamed(name), site),
  );
  const binderLink = link("collection", async ({ name, site }) => {
    const address = getAddress(name.toLowerCase());
    return (await publisher.binder(address, site)).preview;
  });
  const pictures = express.static(publisher.pictures, { maxAge: "1h" });

  // No capture groups: Express throws on a parameter that it cannot decode.
  return express
    .Router()
    .use(["/metadata", "/art"], allowAnyOrigin)
    .get(/^\/metadata\/[^/]*\.json$/, metadata)
    .get(/^\/item\/\d{1,20}(?:\.html|\/)?$/, itemLink)
    .get(/^\/binder\/0x[0-9a-fA-F]{40}\/?$/, binderLink)
    .get(/^\/art\/cards\/\w+\.png$/, card)
    .get(/^\/art\/cards\/\d+\.html$/, animation)
    .get(`/${SITE_PATHS.pictures}`, (_request, response, next) => {
      listPictures(publisher.pictures).then(
        (list) => response.set("Cache-Control", "no-cache").json(list),
        next,
      );
    })
    .use("/art/pictures", express.Router().get(/^\/\d+\.png$/, pictures))
    .use("/art", express.static(publisher.shipped, { maxAge: "1h" }));
}
