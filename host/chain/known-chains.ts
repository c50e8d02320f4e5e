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

/** Only for display: any chain works. */
export function chainLabel(chainId: number): ChainLabel {
  return KNOWN[chainId] ?? { name: `Chain ${chainId}` };
}
