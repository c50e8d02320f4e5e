<!-- @component A skill's character alone. It is decorative: put the name beside it. -->
<script lang="ts">
  import type { Skill } from "../../../../host/games/bingo/public.ts";
  import { MASCOT_LOOKS } from "./mascot-looks.ts";

  const DRAWINGS = import.meta.glob<string>("./mascots/*.svg", {
    eager: true,
    import: "default",
  });

  const { skill, lively = false }: { skill: Skill; lively?: boolean } =
    $props();
  const drawing = $derived(
    DRAWINGS[`./mascots/${MASCOT_LOOKS[skill].file}.svg`],
  );
</script>

<!-- Each drawing holds its own animation, which runs while its root is the link's target.
  The query makes it a separate image: in Chromium it can freeze beside a still copy. -->
<img
  src={lively ? `${drawing}?lively#lively` : drawing}
  alt=""
  draggable="false"
/>

<style>
  img {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 1;
  }
</style>
