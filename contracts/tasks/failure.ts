import { Interface, isError } from "ethers";
import { ABI } from "../../host/chain/abi.ts";
import { readArtifact } from "../../host/node/practice-chain/artifacts.ts";

function describeRevert(data: string): string | undefined {
  // One contract passes on another's errors, so each of them is tried.
  for (const name of Object.keys(ABI)) {
    const revert = new Interface(readArtifact(name).abi).parseError(data);
    if (revert?.name === "AccessControlUnauthorizedAccount") {
      return `The key's account, ${revert.args[0]}, lacks the role for that.`;
    }
    if (revert)
      return `The contract refused: ${revert.name}(${revert.args.join(", ")}).`;
  }
}

export function describeFailure(error: unknown): string {
  const revert =
    isError(error, "CALL_EXCEPTION") &&
    error.data &&
    error.data.length >= 10 &&
    describeRevert(error.data);
  if (revert) return revert;
  if (isError(error, "INSUFFICIENT_FUNDS"))
    return "The key's account has too little coin to pay for that.";
  const fault = error as Error & {
    shortMessage?: string;
    error?: Error;
    info?: { error?: Error };
  };
  return (
    (fault.error ?? fault.info?.error)?.message ??
    fault.shortMessage ??
    fault.message
  );
}
