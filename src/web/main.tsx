import "./theme/theme.css";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { keepForOffline } from "./app/offline.ts";
import { applyTheme } from "./app/preferences.ts";
import { startText } from "./languages/text.ts";

applyTheme();
startText().then(() => render(<App />, document.getElementById("app")!));
keepForOffline();
