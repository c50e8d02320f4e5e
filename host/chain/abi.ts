const EFFECT =
  "(string effectType, string game, uint8 charges, uint8 maxPerLoadout)";
const ITEM =
  "(uint8 kind, uint8 rarity, uint8 slot, bool active, string effectType, string name, string description, string image, string animationUrl)";
const ENTRY = `(uint256 id, ${ITEM} item, ${EFFECT} effect)`;
const TERMS =
  "(string game, uint32 rulesVersion, address[] players, uint128 stake, address referee, address arbiter, uint40 fundingDeadline, uint40 resultDeadline, uint32 disputeWindow, bytes32 setUpHash)";
const RESULT = "(uint8 verdict, address winner, bytes32 proofHash)";

/** What hosts and pages use of each contract. A test holds it to the compiled artifacts. */
export const ABI = {
  SkillRegistry: [
    "function itemCount() view returns (uint256)",
    `function entries(uint256[] ids) view returns (${ENTRY}[] found)`,
    `function page(uint256 offset, uint256 limit) view returns (${ENTRY}[] found)`,
  ],
  SkillCollection: [
    "function REGISTRY() view returns (address)",
    "function balanceOfBatch(address[] accounts, uint256[] ids) view returns (uint256[])",
    "function supplies(uint256[] ids) view returns ((uint256 minted, uint256 cap)[] found)",
    "function royaltyInfo(uint256 tokenId, uint256 salePrice) view returns (address receiver, uint256 amount)",
    "function uri(uint256 id) view returns (string)",
    "function metadata(uint256 id) view returns (string)",
    "function collectionMetadata() pure returns (string)",
    "function consumed(address owner, bytes32 commitment) view returns (uint256[])",
    "function consume(uint256[] ids, bytes32 commitment)",
    "function mint(address to, uint256[] ids, uint256[] amounts)",
    "function safeTransferFrom(address from, address to, uint256 id, uint256 value, bytes data)",
  ],
  SkillShop: [
    "function prices(uint256[] ids) view returns (uint256[] found)",
    "function paused() view returns (bool)",
    "function buy(uint256 id, uint256 amount) payable",
  ],
  MatchSettlement: [
    "function matchOf(bytes32 id) view returns ((uint8 stage, uint8 deposits, uint8 verdict, uint8 winner, uint8 disputer, uint48 windowEnd, bytes20 proofPrefix))",
    "function creditOf(address payee) view returns (uint256)",
    `function deposit(${TERMS} terms) payable`,
    `function submitResult(${TERMS} terms, ${RESULT} result, bytes signature)`,
    `function dispute(${TERMS} terms) payable`,
    `function rule(${TERMS} terms, ${RESULT} result)`,
    `function finalize(${TERMS} terms)`,
    `function refund(${TERMS} terms)`,
    "function withdraw(address to)",
  ],
};

export type ContractName = keyof typeof ABI;
