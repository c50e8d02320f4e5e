<!-- @component One of the wallet's screens. They bring ethers, so each loads only when shown. -->
<script lang="ts" module>
  import type { Component } from "svelte";
  import type { GameScreens } from "../games/screens.ts";
  import type { RoomSession } from "./session.svelte.ts";

  interface Scene {
    session: RoomSession;
    screens: GameScreens;
  }

  const PARTS = import.meta.glob<Component<Scene>>("../wallet/Loadout.svelte", {
    import: "default",
  });
</script>

<script lang="ts">
  const { part, session, screens }: Scene & { part: "Loadout" } = $props();
</script>

{#await PARTS[`../wallet/${part}.svelte`]?.()}
  <span class="waiting"></span>
{:then Part}
  {#if Part}<Part {session} {screens} />{/if}
{:catch}
  <p class="problem" role="alert">
    The wallet did not load. Reload to try again.
  </p>
{/await}
