<!-- A QR code for one of this server's pages, as wide as its container. -->
<script lang="ts">
  import { t } from "../i18n";
  import { API } from "../net/http";
  import { shareUrl } from "../net/server.svelte";

  const { path }: { path: string } = $props();
</script>

<img
  src="{API}/qr.svg?path={encodeURIComponent(path)}"
  alt={t("ui.qr", { url: shareUrl(path) })}
  width="200"
  height="200"
/>

<style>
  img {
    display: block;
    inline-size: 100%;
    block-size: auto;
    border-radius: var(--radius-s);
    background: #ffffff;
  }
</style>
