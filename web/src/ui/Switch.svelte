<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), disabled, onchange }: Props = $props();
</script>

<label class={["setting", { disabled }]}>
  <span>
    <span class="label">{label}</span>
    {#if hint}<span class="soft">{hint}</span>{/if}
  </span>
  <input
    class="unseen"
    type="checkbox"
    role="switch"
    {disabled}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
  <span class="track"></span>
</label>

<style>
  label:not(.disabled) {
    cursor: pointer;
  }

  .track {
    display: flex;
    flex: none;
    inline-size: 3.4rem;
    padding: 0.2rem;
    border-radius: var(--radius-pill);
    background: var(--well);
    box-shadow: inset 0 0 0 2px var(--fg-soft);
    transition: background var(--quick);
  }

  .track::after {
    content: "";
    inline-size: 1.6rem;
    block-size: 1.6rem;
    border-radius: 50%;
    background: var(--fg-soft);
    transform: scale(0.75);
    transition: all var(--smooth) var(--ease);
  }

  :checked + .track {
    background: var(--on);
    box-shadow: none;
  }

  :checked + .track::after {
    margin-inline-start: 1.4rem;
    background: var(--on-fg);
    transform: none;
  }

  :disabled + .track {
    opacity: 0.45;
  }
</style>
