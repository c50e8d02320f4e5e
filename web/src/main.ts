import { mount } from "svelte";
import "./styles/base.css";
import App from "./App.svelte";
import { trackVisibleHeight } from "./browser/visible-height.ts";
import { watchOpenStakes } from "./stakes/presence.ts";

trackVisibleHeight();
mount(App, { target: document.body });
// My stakes says so if this cannot load.
watchOpenStakes().catch(() => {});
