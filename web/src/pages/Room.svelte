<script lang="ts">
  import { route } from "../app/router.svelte";
  import Party from "../party/Party.svelte";
  import Connected from "../room/Connected.svelte";
  import { cleanCode } from "../room/visits";
  import Lazy from "../ui/Lazy.svelte";

  const { code }: { code: string } = $props();
</script>

<Connected code={cleanCode(code)} role={route.path.startsWith("/tv/") ? "screen" : "player"}>
  {#snippet children(room)}
    {const party = $derived(room.latest.party?.party)}
    {#if party}
      <Party {room} {party} />
    {:else if room.kind === "lesson"}
      <Lazy load={() => import("../lesson/pupil/Pupil.svelte")} props={{ room }} />
    {/if}
  {/snippet}
</Connected>
