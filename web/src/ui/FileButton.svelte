<script lang="ts">
  import Icon from "./Icon.svelte";

  interface Props {
    label: string;
    primary?: boolean;
    onfile: (file: File) => void;
  }

  const { label, primary = false, onfile }: Props = $props();

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) onfile(file);
    // So that choosing the same file again, once mended, is noticed.
    input.value = "";
  }
</script>

<label class={["button", { primary }]}>
  <Icon name="upload" />
  {label}
  <input
    class="visually-hidden"
    type="file"
    onchange={(event) => take(event.currentTarget)}
  />
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
