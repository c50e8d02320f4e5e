<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import type { WalletConnection } from "../wallet/connection.svelte.ts";
  import { Task } from "../wallet/task.svelte.ts";
  import TaskStatus from "../wallet/TaskStatus.svelte";
  import type { WalletOffer } from "../wallet/wallet.ts";
  import WalletChooser from "../wallet/WalletChooser.svelte";

  interface Props {
    connection: WalletConnection;
    onclose: () => void;
  }

  const { connection, onclose }: Props = $props();
  const task = new Task();

  function connect(offer: WalletOffer): void {
    void task.run(`Waiting for ${offer.name}…`, async () => {
      await connection.connect(offer);
      onclose();
    });
  }
</script>

<Dialog title="Connect a wallet" {onclose}>
  <div class="stack">
    <p class="hint">The page learns its address. Nothing is signed or spent.</p>
    <WalletChooser offers={connection.offers} onchoose={connect} />
    <TaskStatus {task} />
  </div>
</Dialog>
