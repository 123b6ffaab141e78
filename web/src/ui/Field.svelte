<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends Omit<HTMLInputAttributes, "value"> {
    label: string;
    hideLabel?: boolean;
    value: string;
    hint?: string;
    error?: string;
    multiline?: boolean;
    rows?: number;
  }

  let {
    label,
    hideLabel,
    value = $bindable(),
    hint,
    error,
    multiline,
    rows = 6,
    ...rest
  }: Props = $props();
  const id = $props.id();
  const shared = $derived<Record<string, unknown>>({
    id,
    dir: "auto",
    "aria-invalid": Boolean(error),
    "aria-describedby": error || hint ? `${id}-note` : undefined,
    ...rest,
    class: ["input", rest.class],
  });
</script>

<div class="stack">
  <label for={id} class={hideLabel ? "unseen" : "label"}>{label}</label>
  {#if multiline}
    <textarea {rows} {...shared} bind:value></textarea>
  {:else}
    <input {...shared} bind:value />
  {/if}
  {#if error}
    <p id="{id}-note" class="problem" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="soft">{hint}</p>
  {/if}
</div>

<style>
  div {
    position: relative;
    gap: var(--space-1);
  }

  textarea {
    resize: vertical;
  }
</style>
