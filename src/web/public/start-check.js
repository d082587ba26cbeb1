// Says so plainly if the game can't start. It is no module and uses no new syntax, so that old browsers run it.
addEventListener("load", () => {
  const notices = {
    en: "Dalmuti could not start. Reload the page. If that doesn’t help, this browser may be too old: the game needs iOS or Safari 16.4, Chrome 111 or Firefox 125. You can also play on someone else’s device.",
    de: "Dalmuti konnte nicht starten. Lade die Seite neu. Hilft das nicht, ist dieser Browser vielleicht zu alt: Das Spiel braucht iOS oder Safari 16.4, Chrome 111 oder Firefox 125. Du kannst auch auf dem Gerät von jemand anderem mitspielen.",
    ko: "달무티를 시작할 수 없어요. 페이지를 새로 고쳐 보세요. 그래도 안 되면 브라우저가 너무 오래되었을 수 있어요. iOS 또는 Safari 16.4, Chrome 111, Firefox 125 이상이 필요해요. 다른 사람의 기기에서 함께 할 수도 있어요.",
  };
  const modern = [].toSorted && Intl.Segmenter && window.HTMLDialogElement && CSS.supports("width: 1cqw");
  if (modern && document.documentElement.hasAttribute("data-started")) return;
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText = "max-width: 30em; margin: 3em auto; padding: 1em; font: 1.2em/1.5 serif";
  notice.textContent = notices[navigator.language.slice(0, 2)] || notices.en;
  document.getElementById("app").style.display = "none";
  document.body.appendChild(notice);
});
