import { mount } from "svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import App from "./App.svelte";
import { prefs } from "./app/prefs.svelte";
import { startRouter } from "./app/router.svelte";
import { loadArt } from "./art/sheets";
import { useLanguage } from "./i18n/i18n.svelte";

loadArt();
startRouter();
// Wait for the language so that English never flashes by; start in English if it cannot load.
const start = () => mount(App, { target: document.body });
useLanguage(prefs.language).then(start, start);
