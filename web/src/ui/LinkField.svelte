<!-- @component A link to copy, or to send through the device's share sheet. -->
<script lang="ts">
  import { copyFrom } from "../platform/clipboard.ts";
  import Icon from "./Icon.svelte";

  interface Props {
    link: string;
    label: string;
    /** What the share sheet calls it. */
    title: string;
  }

  const { link, label, title }: Props = $props();
  let field: HTMLInputElement;
  let outcome = $state("");

  async function copy(): Promise<void> {
    outcome = (await copyFrom(field))
      ? "Link copied."
      : "This browser would not copy. The link is selected for you.";
  }

  function send(): void {
    // It rejects when the sheet is dismissed, which needs no answer.
    navigator.share({ title, url: link }).catch(() => {});
  }
</script>

<input
  bind:this={field}
  class="input"
  aria-label={label}
  readonly
  value={link}
  onfocus={() => field.select()}
/>
<div class="row">
  <button class="button primary" onclick={copy}>
    <Icon name="copy" /> Copy link
  </button>
  {#if "share" in navigator}
    <button class="button" onclick={send}><Icon name="share" /> Send…</button>
  {/if}
  <span class="hint" role="status">{outcome}</span>
</div>
