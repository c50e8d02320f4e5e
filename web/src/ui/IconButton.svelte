<!-- @component A button that shows only an icon. Its label is its name and its tooltip. -->
<script lang="ts">
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";

  interface Props {
    icon: IconName;
    label: string;
    /** Only for a button that toggles. */
    pressed?: boolean;
    onclick: () => void;
  }

  const { icon, label, pressed, onclick }: Props = $props();
</script>

<button
  class="button quiet icon"
  aria-label={label}
  title={label}
  aria-pressed={pressed}
  {onclick}
>
  <Icon name={icon} />
</button>
