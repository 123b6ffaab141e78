<!-- A long group of options, folded away behind what is chosen in it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";

  interface Props {
    label: string;
    chosen: string;
    picture: Snippet;
    children: Snippet;
  }

  const { label, chosen, picture, children }: Props = $props();
</script>

<details>
  <summary>
    <span class="picture" aria-hidden="true">{@render picture()}</span>
    <span class="words"><b>{label}</b> <span class="soft">{chosen}</span></span>
    <i><Icon name="down" /></i>
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--raised);
    box-shadow:
      inset 0 0 0 1px var(--hairline),
      0 3px 0 var(--raised-edge);
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  .picture {
    display: grid;
    place-items: center;
    min-inline-size: 3rem;
    min-block-size: 3rem;
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  [open] i {
    rotate: 180deg;
  }

  div {
    padding-block: 1rem var(--space-1);
  }
</style>
