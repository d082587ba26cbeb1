// Says so plainly if the game can't start. It is no module and uses no new syntax, so that old browsers run it.
// biome-ignore lint/complexity/useArrowFunction: the oldest TVs have no arrow functions
addEventListener("load", function () {
  const notices = {
    en: [
      "Dalmuti could not start. Reload the page. If that doesn’t help, this browser may be too old: the game needs iOS or Safari 16.4, Chrome 111 or Firefox 125. You can also play on someone else’s device.",
      "Is this a TV? Open the shared screen on a laptop or phone instead, and bring its picture here with a cable or by casting.",
    ],
    de: [
      "Dalmuti konnte nicht starten. Lade die Seite neu. Hilft das nicht, ist dieser Browser vielleicht zu alt: Das Spiel braucht iOS oder Safari 16.4, Chrome 111 oder Firefox 125. Du kannst auch auf dem Gerät von jemand anderem mitspielen.",
      "Ist das ein Fernseher? Öffne den gemeinsamen Bildschirm auf einem Laptop oder Handy und übertrage das Bild per Kabel oder drahtlos hierher.",
    ],
    ko: [
      "달무티를 시작할 수 없어요. 페이지를 새로 고쳐 보세요. 그래도 안 되면 브라우저가 너무 오래되었을 수 있어요. iOS 또는 Safari 16.4, Chrome 111, Firefox 125 이상이 필요해요. 다른 사람의 기기에서 함께 할 수도 있어요.",
      "TV인가요? 노트북이나 휴대폰에서 공용 화면을 열고, 케이블이나 화면 전송으로 TV에 띄워 주세요.",
    ],
  };
  const isNewEnough = Object.hasOwn && Intl.Segmenter && window.HTMLDialogElement;
  if (isNewEnough && document.documentElement.hasAttribute("data-started")) return;
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "max-width: 30em; margin: 3em auto; padding: 1em; font: 1.2em/1.5 serif; white-space: pre-line";
  notice.textContent = (notices[navigator.language.slice(0, 2)] || notices.en).join("\n\n");
  document.getElementById("app").style.display = "none";
  document.body.appendChild(notice);
});
