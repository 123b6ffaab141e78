<script lang="ts">
  import type { Component } from "svelte";
  import { matchPath } from "./app/match";
  import { prefs } from "./app/prefs.svelte";
  import { route } from "./app/router.svelte";
  import { routes } from "./app/routes";
  import { t } from "./i18n";

  const found = $derived.by(() => {
    for (const [pattern, load] of Object.entries(routes)) {
      const params = matchPath(pattern, route.path);
      if (params) return { page: load(), params };
    }
    return null;
  });

  $effect(() => {
    document.documentElement.toggleAttribute("data-reduced-motion", prefs.reducedMotion);
    document.documentElement.toggleAttribute("data-four-colour", prefs.fourColour);
  });
</script>

{#key found}
  {#if found}
    {#await found.page then module}
      {@const Page = module.default as Component<Record<string, string>>}
      <Page {...found.params} />
    {/await}
  {:else}
    {t("ui.notFound")}
  {/if}
{/key}
