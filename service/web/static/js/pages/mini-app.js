// Hands Telegram's signed initData to the server, which leads on to the board.

const framed = window.parent !== window;

// What Telegram's own script would do, without loading it from their servers.
function tellTelegram(eventType, eventData = {}) {
  if (framed) parent.postMessage(JSON.stringify({ eventType, eventData }), "https://web.telegram.org");
  else window.TelegramWebviewProxy?.postEvent(eventType, JSON.stringify(eventData));
}

tellTelegram("web_app_ready");
tellTelegram("web_app_expand");
// Or a swipe down on the board would close it.
tellTelegram("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });

// Out of the address, and to where in-telegram.js finds it on every page from here on.
window.name = location.hash.slice(1);
history.replaceState(null, "", location.pathname + location.search);

const form = document.querySelector("form");
form.elements.init_data.value = new URLSearchParams(window.name).get("tgWebAppData") ?? "";
form.elements.framed.value = framed ? "yes" : "";
form.submit();
