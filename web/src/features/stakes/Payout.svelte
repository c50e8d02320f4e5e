<!-- @component One line under a result: where the pot stands, and the click that collects it. -->
<script lang="ts">
  import { conclusionIn } from "../../../../host/chain/stakes/result.ts";
  import type { RoomView } from "../../../../host/protocol/room-view.ts";
  import { getGames } from "../../catalog/catalog.ts";
  import type { RoomContext } from "../../session/room-props.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import ChainTrouble from "../wallet/ChainTrouble.svelte";
  import ChipsIcon from "./ChipsIcon.svelte";
  import { describeStatus, formatDate, overrulingHeadline } from "./labels.ts";
  import { stakeIn } from "./seat-stake.ts";
  import { showStake } from "./stake-store.svelte.ts";
  import StakeBalance from "./StakeBalance.svelte";
  import StakeDetails from "./StakeDetails.svelte";
  import StakeProgress from "./StakeProgress.svelte";
  import StepButton from "./StepButton.svelte";

  interface Props {
    label?: string;
    room: RoomView;
    context: RoomContext;
    /** Hears what the headline must say once the chain has settled the match otherwise. */
    onruling?: (headline: string | null) => void;
  }

  const { room, context, label = "", onruling }: Props = $props();
  const games = getGames();
  const stake = $derived(stakeIn(room, context, games));
  const conclusion = $derived(conclusionIn(room.match?.conclusions));
  const unsignedBecause = $derived(
    conclusion && "unsigned" in conclusion ? conclusion.unsigned : "",
  );
  const isUnsigned = $derived(
    (room.match?.result?.verified === false && !room.match.result.noContest) ||
      (conclusion !== null && !stake?.receipt.signed),
  );
  const live = $derived(stake?.connection?.live);
  const ruling = $derived(stake && overrulingHeadline(stake, stake.escrow));
  /** Only the step that is in this player's own interest. The rest are in the details. */
  const step = $derived(stake?.dueStep);
  let showing = $state(false);

  showStake(() => stake);
  $effect(() => onruling?.(ruling ?? null));
</script>

{#if stake}
  {const { escrow, status, suspicion } = $derived(stake)}
  <div class="payout" role="group" aria-label="The pot">
    <div class="line">
      <ChipsIcon size={32} />
      <p>
        <span class={{ wrong: suspicion }} role="status">
          {label}
          {#if suspicion}
            {suspicion}
          {:else if room.match?.result?.noContest && status?.state === "awaiting-result"}
            Nobody gets the pot. You can take your deposit back from
            {formatDate(stake.receipt.agreement.terms.resultDeadline)}, here or
            in My stakes.
          {:else if isUnsigned && !escrow?.result && !stake.isFinished}
            The referee signed no result. {unsignedBecause}
            {#if status?.state === "awaiting-result" && !live?.trouble}
              {status.step === "appeal"
                ? "Stakes go back at the deadline, unless you appeal."
                : "Stakes go back at the deadline."}
            {/if}
          {:else if !stake.connection}
            This stake is on a chain or contract that the host no longer uses.
          {:else if escrow && status}
            {describeStatus(stake, escrow, status)}
            {#if step === "submit" && status.until}Claim it by {formatDate(
                status.until,
              )}.{/if}
          {:else}
            Reading the chain…
          {/if}
        </span>
        {#if step === "dispute" || step === "appeal"}<StakeBalance
            {stake}
          />{/if}
        <button class="details" onclick={() => (showing = true)}>
          {stake.credit > 0n ? "Withdraw it" : "Details"}
        </button>
      </p>
      {#if step}<StepButton {stake} {step} primary />{/if}
    </div>
    {#if !showing}
      <StakeProgress {stake} />
      {#if live && !isUnsigned}<ChainTrouble {live} />{/if}
    {/if}
  </div>
  {#if showing}
    <Dialog title="The pot" onclose={() => (showing = false)}>
      <div class="stack">
        <StakeDetails {stake} />{#if live}<ChainTrouble {live} />{/if}
      </div>
    </Dialog>
  {/if}
{/if}

<style>
  .payout {
    grid-column: 1 / -1;
    padding-top: 6px;
    border-top: 1px dashed var(--edge);
  }

  .line {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .line > :global(.button) {
    max-width: 45%;
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }

  p {
    flex: 1;
    min-width: 0;
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .wrong {
    color: var(--bad);
  }

  .details {
    min-height: 24px;
    padding: 0;
    color: var(--accent);
    font: inherit;
    text-decoration: underline;
    background: none;
    border: 0;
  }

  @media (min-width: 760px) {
    p,
    .line > :global(.button) {
      font-size: var(--text-m);
    }
  }
</style>
