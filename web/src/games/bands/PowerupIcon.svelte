<!-- @component A powerup's round picture, by its effect. It fills its box, and is decorative. -->
<script lang="ts">
  import addTime from "./art/add-time.svg";
  import mirror from "./art/mirror.svg";
  import scrambler from "./art/scrambler.svg";
  import zapper from "./art/zapper.svg";

  const PICTURES: Record<string, string> = {
    ADD_TIME: addTime,
    ZAPPER: zapper,
    MIRROR: mirror,
    SCRAMBLER: scrambler,
  };

  const { effect }: { effect: string } = $props();
</script>

<img src={PICTURES[effect]} alt="" draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
  }
</style>
