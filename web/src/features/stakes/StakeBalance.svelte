<!-- @component The coin of a stake's player, for wherever a deposit or a bond is asked of them. -->
<script lang="ts">
  import Balance from "../wallet/Balance.svelte";
  import type { Stake } from "./stake.svelte.ts";

  const { stake }: { stake: Stake } = $props();
</script>

{#if stake.connection}
  You have <Balance live={stake.connection.live} address={stake.player} />.
{/if}
