import { DialError } from "../../../host/protocol/channel.ts";
import {
  fetchPageConfig,
  type PageConfig,
} from "../../../host/protocol/page-config.ts";

/** TURN credentials expire, so a config older than this is fetched again before dialling. */
const CONFIG_FRESH_MS = 5 * 60_000;
const NO_CONFIG =
  "This page's config.json could not be loaded. Check your connection and try again.";

let cached: { config: PageConfig; at: number } | undefined;
let fetching: Promise<PageConfig> | undefined;
const listeners: ((config: PageConfig) => void)[] = [];

/** Fetches the config now. `listener` hears each one that arrives, before whoever waits for it. */
export function onPageConfig(listener: (config: PageConfig) => void): void {
  listeners.push(listener);
  // A failure is reported by whatever needs the config next.
  pageConfig().catch(() => {});
}

export async function pageConfig(): Promise<PageConfig> {
  if (cached && performance.now() - cached.at < CONFIG_FRESH_MS) {
    return cached.config;
  }
  try {
    fetching ??= fetchPageConfig(location.href).finally(
      () => (fetching = undefined),
    );
    const config = await fetching;
    cached = { config, at: performance.now() };
    for (const listener of listeners) listener(config);
  } catch (cause) {
    if (!cached) throw new DialError("page", NO_CONFIG, cause);
  }
  return cached.config;
}

/** Whether this page is at a quick tunnel's address, where nothing that it stores outlives the tunnel. */
export function isTemporaryAddress({ tunnel }: PageConfig): boolean {
  return tunnel === "quick" && location.protocol === "https:";
}

/** Where links for other people start: the operator's address for the page, or else this page's own. */
export function sharedPageUrl(config: PageConfig | null): string {
  return config?.pageUrl ?? location.origin + location.pathname;
}

export function opensOnlyHere(link: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(
    new URL(link).hostname,
  );
}
