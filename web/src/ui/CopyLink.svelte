<script lang="ts">
  import { t } from "../i18n";
  import { shareUrl } from "../net/server.svelte";
  import Button from "./Button.svelte";
  import Field from "./Field.svelte";
  import Sheet from "./Sheet.svelte";
  import { toast } from "./toast.svelte";

  interface Props {
    path: string;
    label?: string;
    kind?: "primary" | "plain" | "quiet";
    size?: "s" | "m";
    wide?: boolean;
  }

  const { path, label, ...look }: Props = $props();
  const url = $derived(shareUrl(path));
  let byHand = $state(false);

  /** A plain http:// address has no `navigator.clipboard`, but the old command works there. */
  function copyTheOldWay(): boolean {
    let copied = false;
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", url);
      event.preventDefault();
      copied = true;
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }

  async function copy() {
    try {
      if (!copyTheOldWay()) await navigator.clipboard.writeText(url);
      toast(t("ui.copied"));
    } catch {
      byHand = true;
    }
  }
</script>

<Button icon="link" {...look} onclick={copy}>{label ?? t("ui.copyLink")}</Button>
{#if byHand}
  <Sheet title={t("ui.copyByHand")} onclose={() => (byHand = false)}>
    <Field
      label={t("ui.copyByHand")}
      hideLabel
      readonly
      value={url}
      onfocus={(event) => event.currentTarget.select()}
    />
  </Sheet>
{/if}
