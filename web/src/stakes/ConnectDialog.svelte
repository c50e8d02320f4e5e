<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import { shortAddress } from "../wallet/connection.svelte.ts";
  import { Task } from "../wallet/task.svelte.ts";
  import TaskStatus from "../wallet/TaskStatus.svelte";
  import type { WalletOffer } from "../wallet/wallet.ts";
  import WalletChooser from "../wallet/WalletChooser.svelte";
  import type { Stake } from "./stake.svelte.ts";

  interface Props {
    stake: Stake;
    onconnect: () => void;
    onclose: () => void;
  }

  const { stake, onconnect, onclose }: Props = $props();
  const task = new Task();

  function connect(offer: WalletOffer): void {
    void task.run(`Waiting for ${offer.name}…`, async () => {
      await stake.connection?.connect(offer);
      onconnect();
      onclose();
    });
  }
</script>

<Dialog title="Choose a wallet" {onclose}>
  <div class="stack">
    <p class="hint">
      Your money goes to {shortAddress(stake.player)}, whichever wallet pays the
      gas. A deposit, dispute or withdrawal must come from that account.
    </p>
    <WalletChooser offers={stake.connection?.offers ?? []} onchoose={connect} />
    <TaskStatus {task} />
  </div>
</Dialog>
