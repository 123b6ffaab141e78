<script lang="ts">
  import { t } from "../../i18n";
  import { explain } from "../../net/errors";
  import { request } from "../../net/http";
  import Button from "../../ui/Button.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { toast } from "../../ui/toast.svelte";

  const FILES = [
    ["report.xlsx", "lesson.exportAll"],
    ["words.csv", "lesson.exportWords"],
    ["pupils.csv", "lesson.exportPupils"],
    ["details.csv", "lesson.exportDetails"],
  ] as const;
  /** Safari reads the file only once the person has agreed to the download. */
  const KEEP_FILE_MS = 60_000;

  const { documents, secret, title }: { documents: string; secret: string; title: string } =
    $props();
  let open = $state(false);

  // A plain link would have to carry the secret in its address.
  async function download(name: string) {
    try {
      const file = await (await request(`${documents}/${name}`, { key: secret })).blob();
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: `${title} - ${name}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    } catch (error) {
      toast(explain(error, "lesson"));
    }
  }
</script>

<Button size="s" icon="download" onclick={() => (open = true)}>{t("lesson.export")}</Button>
{#if open}
  <Sheet title={t("lesson.export")} onclose={() => (open = false)}>
    {#each FILES as [name, label], index (name)}
      <Button kind={index ? "plain" : "primary"} icon="download" onclick={() => download(name)}>
        {t(label)}
      </Button>
    {/each}
  </Sheet>
{/if}
