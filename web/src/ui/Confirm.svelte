<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n";
  import Button from "./Button.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    danger?: boolean;
    onconfirm: () => void;
    /** Called after either answer. */
    onclose: () => void;
    children?: Snippet;
  }

  const { title, action, danger = false, onconfirm, onclose, children }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  {@render children?.()}
  {#snippet footer()}
    <Button onclick={onclose}>{t("ui.cancel")}</Button>
    <Button kind={danger ? "danger" : "primary"} onclick={confirm}>{action}</Button>
  {/snippet}
</Sheet>
