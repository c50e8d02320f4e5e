<!-- @component An aircraft in profile, facing right. It is decorative, and as wide as its box. -->
<script lang="ts">
  import type { AircraftId } from "../../../../../host/games/dogfight/public.ts";
  import albatross from "./albatross.svg";
  import hornet from "./hornet.svg";
  import ironside from "./ironside.svg";
  import kestrel from "./kestrel.svg";

  const PICTURES = { albatross, hornet, ironside, kestrel };
  const { aircraft }: { aircraft: AircraftId } = $props();
</script>

<img src={PICTURES[aircraft]} alt="" draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 2;
  }
</style>
