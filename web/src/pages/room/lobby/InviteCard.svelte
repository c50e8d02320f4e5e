<!-- @component The code, link and QR code of a room or a party, and how far the link reaches. -->
<script lang="ts">
  import { inviteLink } from "../../../../../host/protocol/invite.ts";
  import type { Reach } from "../../../../../host/protocol/page-config.ts";
  import { copyFrom } from "../../../platform/clipboard.ts";
  import {
    opensOnlyHere,
    sharedPageUrl,
  } from "../../../platform/page-config.ts";
  import { tabHost } from "../../../platform/tab-host-status.svelte.ts";
  import type { RoomContext } from "../../../session/room-props.ts";
  import Icon from "../../../ui/Icon.svelte";
  import { toast } from "../../../ui/notices.svelte.ts";

  interface Props {
    noun: "room" | "party";
    code: string;
    locked: boolean;
    context: Omit<RoomContext, "seatOrdinal">;
    /** Given only to someone who may lock it. */
    onlock: ((locked: boolean) => void) | undefined;
  }

  const { noun, code, locked, context, onlock }: Props = $props();

  /** A quick tunnel's latest address, or null while it has none. */
  let tunnelUrl = $state<string | null>();
  const isDown = $derived(tunnelUrl === null);
  const page = $derived(tunnelUrl ?? sharedPageUrl(context.config));
  const link = $derived(inviteLink(page, context.hostId, code));
  const reach: Reach = $derived(
    opensOnlyHere(link) ? "device" : context.config.reach,
  );
  const trouble = $derived(
    tabHost.status?.hostId === context.hostId ? tabHost.status.trouble : null,
  );
  let field: HTMLInputElement;
  let showingQr = $state(false);

  async function copy(): Promise<void> {
    if (await copyFrom(field)) toast("Invite copied.", "plain");
    else toast("This browser would not copy. The link is selected for you.");
  }

  function share(): void {
    // It rejects when the sheet is dismissed, which needs no answer.
    navigator
      .share({ title: "Parlour", text: "Pull up a chair.", url: link })
      .catch(() => {});
  }
</script>

{#if context.config.tunnel === "quick"}
  {#await import("./TunnelWatch.svelte") then { default: TunnelWatch }}
    <TunnelWatch onaddress={(url) => (tunnelUrl = url)} />
  {:catch}
    <!-- The invite keeps the address that the page was opened with. -->
  {/await}
{/if}

<div class="stack">
  <p class="code">
    <span class="visually-hidden">
      {noun === "room" ? "Room" : "Party"} code {[...code].join(" ")}
    </span>
    {#each code as letter, index (index)}
      <span class="tile" translate="no" aria-hidden="true">{letter}</span>
    {/each}
  </p>
  <input
    bind:this={field}
    class="input"
    aria-label="Invite link"
    readonly
    value={isDown ? "" : link}
    placeholder="No link for now"
    onfocus={() => field.select()}
  />
  <div class="row">
    <button class="button primary copy" disabled={isDown} onclick={copy}>
      <Icon name="copy" /> Copy link
    </button>
    {#if "share" in navigator}
      <button
        class="button icon"
        aria-label="Share"
        disabled={isDown}
        onclick={share}
      >
        <Icon name="share" />
      </button>
    {/if}
    <button
      class="button"
      disabled={isDown}
      aria-expanded={showingQr}
      onclick={() => (showingQr = !showingQr)}
    >
      <Icon name="qr" /> QR
    </button>
  </div>
  {#if showingQr && !isDown}
    {#await import("./QrCode.svelte") then { default: QrCode }}
      <QrCode text={link} />
    {:catch}
      <p class="problem">The QR code did not load. Copy the link instead.</p>
    {/await}
  {/if}
  <p class={locked || trouble || isDown ? "note" : "hint"} role="status">
    {#if locked}
      <Icon name="lock" />
      <span>
        <b>This {noun} is locked.</b> The invite lets nobody new in, to play or to
        watch.
      </span>
    {:else if trouble}
      <Icon name="warning" />
      <span><b>This invite does not work yet.</b> {trouble}</span>
    {:else if isDown}
      <Icon name="warning" />
      <span>
        <b>The shared link is down.</b> The host's own page shows the next one as
        soon as it works.
      </span>
    {:else if tunnelUrl && tunnelUrl !== context.config.pageUrl}
      <b>The link has changed.</b> Send your friends this one.
    {:else if reach === "internet"}
      <b>Anyone with this link can open it.</b>
      {#if context.config.tunnel === "quick"}
        It lasts until the host or its tunnel restarts. Guests then lose their
        seats, profiles and history.
      {/if}
    {:else if reach === "network"}
      <b>This link opens only on the host's own network,</b> such as the same
      Wi-Fi. For friends further away, start Parlour with
      <code>npm start -- --share</code>.
    {:else if context.host.kind === "tab"}
      <b>This link opens only on this computer.</b> To widen it, put the page at an
      address that your friends can reach.
    {:else}
      <b>This link opens only on this computer.</b> Start Parlour with
      <code>npm start -- --lan</code>
      for your Wi-Fi, or <code>--share</code> for friends anywhere.
    {/if}
  </p>
  {#if onlock}
    <button class="button small" onclick={() => onlock(!locked)}>
      <Icon name="lock" size={18} />
      {locked ? `Unlock the ${noun}` : `Lock the ${noun}`}
    </button>
  {/if}
</div>

<style>
  .code {
    position: relative;
    display: flex;
    gap: 6px;
  }

  .tile {
    flex: 1;
    color: var(--brass-bright);
    font: 800 1.6rem / 46px var(--font-display);
    text-align: center;
    background: linear-gradient(var(--felt-700) 50%, var(--felt-800) 50%);
    border-radius: var(--radius-s);
  }

  input {
    min-height: 36px;
    font-size: var(--text-s);
    text-overflow: ellipsis;
  }

  .copy {
    flex: 1;
  }

  code {
    white-space: nowrap;
  }
</style>
