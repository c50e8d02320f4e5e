<!-- @component Offers a link that holds a match's whole proof. -->
<script lang="ts">
  import type { Proof } from "../../../../host/engine/proof.ts";
  import { LINKS } from "../../platform/links.ts";
  import {
    opensOnlyHere,
    pageConfig,
    sharedPageUrl,
  } from "../../platform/page-config.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import LinkField from "../../ui/LinkField.svelte";
  import { downloadProof } from "./download.ts";
  import { packProof } from "./replay-link.ts";

  /** The longest message that Discord takes, which is the least among the common chat apps. */
  const SHORT_MESSAGE = 2000;

  const { proof, onclose }: { proof: unknown; onclose: () => void } = $props();
  const { game, matchId } = $derived((proof as Proof).record);

  async function makeLink(): Promise<string | null> {
    const [packed, config] = await Promise.all([
      packProof(proof as Proof),
      pageConfig().catch(() => null),
    ]);
    return packed && new URL(LINKS.watch(packed), sharedPageUrl(config)).href;
  }
</script>

<Dialog title="Share the replay" {onclose}>
  <div class="stack">
    {#await makeLink() then link}
      {#if link}
        <p>
          The link holds the whole match, names included, so it works after the
          room is gone.
        </p>
        <LinkField {link} label="Replay link" title="A Parlour replay" />
        {#if link.length > SHORT_MESSAGE}
          <p class="note">
            This link has {link.length.toLocaleString("en")} characters, more than
            some chat apps take. If yours cuts it, send the proof file.
          </p>
        {/if}
        <p class="hint">
          {opensOnlyHere(link)
            ? "This address opens only on this computer."
            : "It opens for as long as this page's address does."}
          Any other Parlour takes the link under History → Check a proof.
        </p>
      {:else}
        <p>This match is too long for a link. Send its proof file instead.</p>
      {/if}
    {:catch}
      <p class="problem">No link could be made. Send the proof file instead.</p>
    {/await}
  </div>
  {#snippet actions()}
    <button class="button" onclick={() => downloadProof(game, matchId, proof)}>
      <Icon name="download" /> Download the proof
    </button>
  {/snippet}
</Dialog>
