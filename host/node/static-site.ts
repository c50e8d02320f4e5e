import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { ChainConfig, PageConfig } from "../protocol/page-config.ts";
import { contentPolicy } from "./http/content-policy.ts";
import { indexPage } from "./http/index-page.ts";
import { type PeerOptions, peerConfig, withPublicPeers } from "./options.ts";
import { WEB_APP } from "./package-root.ts";

export interface SiteOptions extends PeerOptions {
  out: string;
  rpc?: string;
  deployment?: string;
  publicRpc?: string;
  url?: string;
}

/** Node operators put keys in a URL's user, path or query, and a few in a long subdomain. */
function mayHoldKey(address: string): boolean {
  const { href, origin, hostname } = new URL(address);
  return href !== `${origin}/` || /[a-z0-9]{16}|[0-9a-f-]{20}/.test(hostname);
}

/** Writes the deployment's metadata, and gives what the page may know of its chain. */
async function publishChain(options: SiteOptions): Promise<ChainConfig | null> {
  const { rpc, deployment, publicRpc, out, url } = options;
  if (!rpc && !deployment && !publicRpc) return null;
  const rpcUrl = rpc ?? publicRpc;
  if (!rpcUrl || !deployment) {
    throw new Error("A chain needs both --rpc and --deployment.");
  }
  const { checkDeployment, readDeployment, rpcAt } =
    await import("./chain/deployment.ts");
  const published = publicRpc ?? rpcUrl;
  const publicNode = rpcAt(published);
  if (!publicRpc && mayHoldKey(rpcUrl)) {
    throw new Error(
      "That --rpc address may hold a secret key, and every visitor would see it. Give the address to publish as --public-rpc URL.",
    );
  }
  if (published !== rpcUrl) {
    await checkDeployment(publicNode, await readDeployment(deployment)).catch(
      (cause: Error) => {
        throw new Error(`--public-rpc: ${cause.message}`, { cause });
      },
    );
  }
  const { exportChain } = await import("./chain/export-chain.ts");
  const siteUrl = url ?? "..";
  const chain = await exportChain({ rpcUrl, deployment, out, siteUrl });
  return { ...chain, rpcUrl: published };
}

/** A plain web server sends no policy header, so the page carries its own. */
function withPolicy(html: string, config: PageConfig): string {
  const policy = Object.entries(contentPolicy(config))
    .map(([directive, sources]) => `${directive} ${sources.join(" ")}`)
    .join("; ")
    .replaceAll('"', "&quot;");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return html.replace(
    /<meta charset[^>]*>/,
    (charset) => `${charset}\n    ${tag}`,
  );
}

function refuseForeignFolder(out: string): void {
  if (!existsSync(out) || readdirSync(out).length === 0) return;
  const config = join(out, "config.json");
  if (
    existsSync(config) &&
    readFileSync(config, "utf8").includes('"signalling"')
  )
    return;
  throw new Error(`${out} holds other files. Choose an empty or new folder.`);
}

/** Writes a copy of the page that any web server can serve from any folder. */
export async function writeStaticSite(given: SiteOptions): Promise<void> {
  const options = withPublicPeers(given);
  if (!options.signalling) {
    throw new Error(
      "Players need a PeerServer to find each other: give --signalling URL or --public-peers.",
    );
  }
  refuseForeignFolder(options.out);
  const config: PageConfig = {
    hostId: null,
    ...peerConfig(options, options.signalling),
    iceTransportPolicy: "all",
    websocketUrl: null,
    pageUrl: null,
    reach: "internet",
    chain: await publishChain(options),
  };
  cpSync(WEB_APP, options.out, { recursive: true });
  const page = indexPage(options.url ?? null);
  writeFileSync(join(options.out, "index.html"), withPolicy(page, config));
  writeFileSync(
    join(options.out, "config.json"),
    `${JSON.stringify(config, null, 2)}\n`,
  );
}
