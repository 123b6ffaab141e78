<!-- A picture with a name, to tap. Give `selected` if it stays chosen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";

  interface Props {
    label: string;
    hint?: string;
    selected?: boolean;
    disabled?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { label, hint, selected, disabled, onclick, children }: Props = $props();
</script>

<button type="button" aria-pressed={selected} {disabled} {onclick}>
  <span class="picture" aria-hidden="true">{@render children()}</span>
  <b dir="auto">{label}</b>
  {#if hint}<small>{hint}</small>{/if}
  {#if selected}<i><Icon name="check" size="0.9rem" /></i>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15rem;
    min-inline-size: 0;
    padding: 0.6rem 0.3rem 0.5rem;
    border: 2px solid var(--hairline);
    border-radius: var(--radius-m);
    background: var(--raised);
    box-shadow: 0 2px 0 var(--hairline);
    font-size: var(--text-s);
    line-height: 1.15;
    overflow-wrap: anywhere;
    transition: transform var(--quick);
  }

  button:active {
    transform: translateY(2px);
  }

  button:disabled {
    opacity: 0.45;
  }

  [aria-pressed="true"] {
    border-color: var(--on);
    background: linear-gradient(#17753f1f, #17753f1f) var(--raised);
    box-shadow: 0 2px 0 var(--on);
  }

  .picture {
    display: grid;
    place-items: center;
    margin-block-end: 0.15rem;
  }

  small {
    color: var(--fg-soft);
    font-size: var(--text-xs);
  }

  i {
    position: absolute;
    inset-block-start: -0.4rem;
    inset-inline-end: -0.3rem;
    padding: 0.25rem;
    border-radius: 50%;
    background: var(--on);
    color: var(--on-fg);
  }
</style>
