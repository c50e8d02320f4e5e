<script lang="ts">
  import type { Design } from "./designs.ts";

  const { design }: { design: Design } = $props();
  const { inks, motif } = $derived(design);
</script>

<svg
  viewBox="0 0 100 100"
  preserveAspectRatio="xMidYMid slice"
  fill-rule="evenodd"
  aria-hidden="true"
>
  <path d={motif.second} fill={inks.second} />
  <path d={motif.first} fill={inks.first} />
  <path d={motif.line} fill={inks.type} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
