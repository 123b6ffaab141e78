<!-- One drawing from a sheet in `public/art`, in the outline that all of them share. -->
<script lang="ts">
  interface Props {
    id: string;
    size?: string;
  }
  const { id, size = "100%" }: Props = $props();
</script>

<svg viewBox="-32 -32 64 64" aria-hidden="true" style:width={size} style:height={size}>
  <use href="#art-{id}" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    overflow: visible;
    stroke: var(--ink);
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
