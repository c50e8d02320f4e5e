<!-- @component A stake's screen. They bring ethers, so each loads only when shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from "svelte";

  const {
    load,
    props,
  }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
</script>

{#await load()}
  <span class="waiting"></span>
{:then { default: Screen }}
  <Screen {...props} />
{:catch}
  <p class="problem" role="alert">
    The stake did not load. Reload to try again.
  </p>
{/await}
