<script lang="ts">
  import { type GlyphName, GLYPHS } from "./glyphs.ts";

  const { name }: { name: GlyphName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={GLYPHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--glyph, 1.2em);
    height: var(--glyph, 1.2em);
    fill: var(--glyph-fill, none);
    stroke: currentColor;
    stroke-width: var(--glyph-line, 2);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
