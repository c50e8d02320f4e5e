import { mount } from "svelte";
import "./styles/base.css";
import App from "./App.svelte";
import { trackVisibleHeight } from "./browser/visible-height.ts";

trackVisibleHeight();
mount(App, { target: document.body });
