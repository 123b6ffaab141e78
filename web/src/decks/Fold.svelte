<!-- A line that opens to show more. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";

  interface Props {
    title: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary><span>{title}</span><Icon name="down" /></summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  details {
    border-radius: var(--radius-m);
    background: var(--well);
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-block-size: 3rem;
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius-m);
    font-weight: 700;
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary > :global(:last-child) {
    transform: scaleY(-1);
  }

  div {
    padding: 0 var(--space-4) var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
