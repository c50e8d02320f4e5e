import type { PageConfig } from "../../protocol/page-config.ts";

function originOf(url: string | undefined): string[] {
  return url && URL.canParse(url) ? [new URL(url).origin] : [];
}

/** The page may run only its own scripts, and connect only to what its config names. */
export function contentPolicy(config: PageConfig): Record<string, string[]> {
  const signalling = originOf(config.signalling.url).map((origin) =>
    origin.replace(/^http/, "ws"),
  );
  return {
    "default-src": ["'self'"],
    "connect-src": ["'self'", ...signalling, ...originOf(config.chain?.rpcUrl)],
    // Wallets announce their icons as data URIs, and an item's art may live anywhere on https.
    "img-src": ["'self'", "data:", "blob:", "https:"],
    "font-src": ["'self'", "data:"],
    // Svelte's templates carry style attributes.
    "style-src": ["'self'", "'unsafe-inline'"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'none'"],
  };
}
