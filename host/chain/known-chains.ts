export const PRACTICE_CHAIN_ID = 31337;

interface ChainLabel {
  name: string;
  explorerUrl?: string;
}

const KNOWN: Record<number, ChainLabel> = {
  11155111: { name: "Sepolia", explorerUrl: "https://sepolia.etherscan.io" },
  84532: { name: "Base Sepolia", explorerUrl: "https://sepolia.basescan.org" },
  421614: {
    name: "Arbitrum Sepolia",
    explorerUrl: "https://sepolia.arbiscan.io",
  },
};

const POLYGON_AMOY = 80002;

/** Local development chains, then Hoodi, OP Sepolia and Polygon Amoy. */
const OTHER_TEST_CHAINS = [
  PRACTICE_CHAIN_ID,
  1337,
  560048,
  11155420,
  POLYGON_AMOY,
];

/** Whether it has an id that every development node shares. Such a node makes blocks on demand. */
export function isLocalChain(chainId: number): boolean {
  return chainId === PRACTICE_CHAIN_ID || chainId === 1337;
}

/** Whether its coin is known to be worth nothing. */
export function isTestChain(chainId: number): boolean {
  return chainId in KNOWN || OTHER_TEST_CHAINS.includes(chainId);
}

/** What to call its coin. Only the test chains of Ethereum and its rollups are sure to count in ether. */
export function coinOf(chainId: number): string {
  return isTestChain(chainId) && chainId !== POLYGON_AMOY ? "ETH" : "coin";
}

/** The least and the most time between two looks at a chain. Between them, its blocks set the pace. */
export interface Pace {
  fastestMs: number;
  slowestMs: number;
}

export const UNKNOWN_PACE: Pace = { fastestMs: 1000, slowestMs: 15_000 };

/** Ethereum, Sepolia and Hoodi; Base Sepolia, OP Sepolia and Polygon Amoy. */
const BLOCK_MS: Record<number, number> = {
  1: 12_000,
  11155111: 12_000,
  560048: 12_000,
  84532: 2000,
  11155420: 2000,
  [POLYGON_AMOY]: 2000,
};

/** The practice chain mines on demand, and is no one's to ration. */
export function paceOf(chain: { id: number; practice?: boolean }): Pace {
  if (chain.practice) return { fastestMs: 1000, slowestMs: 1000 };
  return { ...UNKNOWN_PACE, fastestMs: BLOCK_MS[chain.id] ?? 1000 };
}

/** How many blocks deep a deposit must be, unless the operator says. The practice chain never reorganises. */
export function confirmationsOn(chain: { practice?: boolean }): number {
  return chain.practice ? 1 : 3;
}

/** Only for display: any chain works. */
export function chainLabel(chainId: number): ChainLabel {
  return KNOWN[chainId] ?? { name: `Chain ${chainId}` };
}
