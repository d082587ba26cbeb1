import "./ui/theme/theme.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { frameForBrowser } from "./older/frame.ts";
import { startText } from "./platform/languages/text.ts";
import { keepForOffline } from "./platform/offline.ts";
import { applyTheme } from "./platform/preferences.ts";
import { retryStyles } from "./platform/retry.ts";
import { bearTranslation } from "./platform/translated.ts";
import { warmUp } from "./platform/warm-up.ts";

document.documentElement.toggleAttribute("data-started", true);
retryStyles();
applyTheme();
Promise.all([frameForBrowser(), startText()]).then(([Frame]) => {
  render(
    <Frame>
      <App />
    </Frame>,
    document.getElementById("app")!,
  );
  bearTranslation();
  warmUp();
});
keepForOffline();
