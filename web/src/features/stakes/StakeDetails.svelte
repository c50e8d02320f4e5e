<!-- @component Where one stake stands, what can be done about it and by when, and its record. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { PRACTICE_CHAIN_ID } from "../../../../host/chain/known-chains.ts";
  import { matchesProofHash } from "../../../../host/chain/stakes/result.ts";
  import {
    hasArbiter,
    onChainMatchId,
  } from "../../../../host/chain/stakes/terms.ts";
  import Icon from "../../ui/Icon.svelte";
  import { explorerLink } from "../wallet/explorer.ts";
  import StakeBalance from "./StakeBalance.svelte";
  import StakeProgress from "./StakeProgress.svelte";
  import type { Stake } from "./stake.svelte.ts";
  import StepButton from "./StepButton.svelte";
  import TermsList from "./TermsList.svelte";
  import Withdrawal from "./Withdrawal.svelte";
  import {
    describeDeadline,
    describeResult,
    describeStatus,
  } from "./labels.ts";
  import { isWhole } from "./stake-record.ts";

  /** `children` are further buttons. */
  const { stake, children }: { stake: Stake; children?: Snippet } = $props();
  const { receipt, escrow, status, suspicion, connection } = $derived(stake);
  const { terms, contract, chainId } = $derived(receipt.agreement);
  const posted = $derived(escrow?.result);
  /** The chain's storage has the start of the hash; the receipt has all of it. */
  const proofHash = $derived.by(() => {
    if (!posted) return null;
    const known = [receipt.signed?.result, receipt.seen].find(
      (one) => one && matchesProofHash(posted, one.proofHash),
    );
    return known?.proofHash ?? `${posted.proofHash}…`;
  });
  const isChallenge = $derived(
    status?.step === "dispute" || status?.step === "appeal",
  );
  const step = $derived.by(() => {
    const isPointless =
      !stake.isOwn || (posted?.winner === stake.player && !suspicion);
    return status?.step === "deposit" || (isChallenge && isPointless)
      ? null
      : status?.step;
  });
  const transaction = $derived(
    (["refund", "finalize", "submit", "deposit"] as const)
      .map((taken) => stake.progressOf(taken)?.hash)
      .find(Boolean),
  );
</script>

{#if !connection}
  <p class="hint">
    This stake is in a contract on chain {chainId} that this copy of the page does
    not use. Open its receipt in a copy that does.
    {#if chainId === PRACTICE_CHAIN_ID}
      If it was on a practice chain that has been deleted, its play money went
      too.
    {/if}
  </p>
{:else if escrow && status}
  <p class="status" role="status">
    {describeStatus(stake, escrow, status)}
  </p>
  {#if suspicion}
    <p class="note" role="alert">
      <Icon name="warning" />
      <span>
        {suspicion}
        {#if receipt.seen && status.differs}You saw {describeResult(
            stake,
            receipt.seen,
          )}.{/if}
      </span>
    </p>
  {/if}
  {#if status.until}<p class="hint">{describeDeadline(escrow, status)}</p>{/if}
  {#if isWhole(receipt) && (status.state === "disputed" || status.state === "appealed")}
    <p class="hint">
      Save the receipt and send it to the arbiter, who checks it with <code>
        parlour arbitrate
      </code>.
      {stake.proof
        ? "It holds the proof."
        : "This browser has no proof to put in it."}
    </p>
  {:else if step === "appeal"}
    <p class="hint">
      If the match is over and the host signs nothing, the arbiter can decide
      it. Your bond comes back unless another player is ruled the winner.
    </p>
  {/if}
  {#if !isWhole(receipt) && status.state === "awaiting-result"}
    <p class="hint">
      This stake was found on the chain, which does not hold the referee's
      signature. To claim a win, open My stakes on its host's page, or any
      player's receipt.
    </p>
  {/if}
  {#if stake.credit > 0n && stake.isOwn}<Withdrawal {stake} />{/if}
{:else}
  <p class="hint" role="status">Reading the chain…</p>
{/if}
{#if step && isChallenge}<p class="hint"><StakeBalance {stake} /></p>{/if}
<StakeProgress {stake} />

<div class="row">
  {#if step}
    <StepButton {stake} {step} primary={!isChallenge || suspicion !== null} />
  {/if}
  {@render children?.()}
  {#if isWhole(receipt)}
    <button class="button" onclick={() => stake.download()}>
      <Icon name="download" /> Save the receipt
    </button>
  {/if}
</div>

<details>
  <summary>The terms and the record on chain</summary>
  <div class="stack">
    <TermsList
      appeals={stake.hasAppeals}
      stake={terms.stake}
      {chainId}
      arbiter={hasArbiter(terms) ? terms.arbiter : null}
      {terms}
    />
    <dl>
      {#if posted}
        <dt>Result</dt>
        <dd>Posted as {describeResult(stake, posted)}</dd>
        <dt>Proof hash</dt>
        <dd><code>{proofHash}</code></dd>
      {/if}
      <dt>Match</dt>
      <dd><code>{onChainMatchId(receipt.agreement)}</code></dd>
      <dt>{stake.isOwn ? "Your wallet" : "Player"}</dt>
      <dd><code>{stake.player}</code></dd>
      <dt>Referee</dt>
      <dd><code>{terms.referee}</code></dd>
      <dt>Contract</dt>
      <dd>{@render onChain("address", contract)}</dd>
      {#if transaction}
        <dt>Transaction</dt>
        <dd>{@render onChain("tx", transaction)}</dd>
      {/if}
    </dl>
  </div>
</details>

{#snippet onChain(kind: "address" | "tx", id: string)}
  {const href = $derived(
    connection && explorerLink(connection.chain, kind, id),
  )}
  {#if href}
    <a {href} target="_blank" rel="noreferrer">
      <code>{id}</code>
    </a>
  {:else}
    <code>{id}</code>
  {/if}
{/snippet}

<style>
  /* Refines the global .row */
  .status {
    font-weight: 600;
  }

  p,
  dd {
    overflow-wrap: anywhere;
  }

  .row > :global(.button) {
    flex: 1 1 auto;
  }

  summary {
    padding: var(--space-1) 0;
    color: var(--accent);
    font-size: var(--text-s);
    cursor: pointer;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    margin: 0;
    padding: var(--space-3);
    font-size: var(--text-xs);
    background: var(--well);
    border-radius: var(--radius-m);
  }

  dt {
    font-weight: 650;
  }

  dd {
    margin: 0;
  }
</style>
