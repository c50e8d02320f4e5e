<!-- @component A button that opens a link for copying or sharing. -->
<script lang="ts">
  import type { PageConfig } from "../../../../host/protocol/page-config.ts";
  import {
    opensOnlyHere,
    pageConfig,
    sharedPageUrl,
  } from "../../platform/page-config.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import LinkField from "../../ui/LinkField.svelte";

  interface Props {
    /** "card", "binder". */
    what: string;
    title: string;
    /** From the site's root. */
    path: (config: PageConfig) => string | Promise<string>;
  }

  const { what, title, path }: Props = $props();
  let link = $state<string>();

  async function open(): Promise<void> {
    const config = await pageConfig();
    link = new URL(await path(config), sharedPageUrl(config)).href;
  }
</script>

<button class="button" onclick={open}><Icon name="share" /> Share</button>

{#if link}
  <Dialog title="Share this {what}" onclose={() => (link = undefined)}>
    <div class="stack">
      <LinkField {link} label="Link" {title} />
      <p class="hint">
        {opensOnlyHere(link)
          ? "This address opens only on this computer."
          : "Whoever opens it needs no wallet."}
      </p>
    </div>
  </Dialog>
{/if}
