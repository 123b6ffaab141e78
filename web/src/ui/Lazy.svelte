<!-- A component that is fetched when it is first shown, with the texts of `i18n/en/later.ts`. -->
<script lang="ts" generics="Props extends object">
  import { untrack, type Component } from "svelte";
  import { t } from "../i18n";
  import { withTexts } from "../i18n/i18n.svelte";
  import Button from "./Button.svelte";
  import Sheet from "./Sheet.svelte";

  const {
    load,
    props,
  }: { load: () => Promise<{ default: Component<Props> }>; props: NoInfer<Props> } = $props();
  const loading = untrack(() => withTexts(load()));
  let dismissed = $state(false);
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <!-- Browsers remember a failed import, so only a reload tries again. It keeps the seat. -->
  {#if !dismissed}
    <Sheet title={t("error.offline")} onclose={() => (dismissed = true)}>
      <Button kind="primary" icon="refresh" onclick={() => location.reload()}>
        {t("ui.retry")}
      </Button>
    </Sheet>
  {/if}
{/await}
