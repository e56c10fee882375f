// In the Mini App, every request carries Telegram's initData: service/http/in_telegram.py says why.
// It is kept in the window's name, which lasts through links and reloads where cookies and storage
// are forbidden, and which no other window shares.
//
// This is no module, since it must run before a page that was made for somebody else can show.

(() => {
  const HOME = new URL("../../..", document.currentScript.src);
  const APP = `${HOME.pathname}telegram/app`;
  const initData = new URLSearchParams(window.name).get("tgWebAppData");
  const root = document.documentElement;
  const isOurs = location.pathname.startsWith(`${APP}/`);
  if (isOurs) history.replaceState(null, "", location.href.replace(`${HOME}telegram/app/`, HOME));

  if (location.pathname === APP) return;
  if (!isOurs && !("inTelegram" in root.dataset) && (initData || window.parent !== window)) {
    // A reload or Back has brought the page without it. Only Telegram may frame us.
    root.style.display = "none";
    return initData ? open(location) : location.replace(APP);
  }
  if (!initData) return;

  function open({ pathname, search, hash }) {
    const action = `${APP}/${pathname.slice(HOME.pathname.length)}${search}${hash}`;
    const form = Object.assign(document.createElement("form"), { method: "post", action });
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "init_data", value: initData }));
    root.appendChild(form).submit();
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || link.target || event.defaultPrevented) return;
    // Another site could read the name of this window, so it gets a new one.
    if (!link.href.startsWith(HOME)) return void (link.target = "_blank");
    if (link.hash && link.pathname === location.pathname && link.search === location.search) return;
    event.preventDefault();
    open(link);
  });

  addEventListener("going", (event) => {
    event.preventDefault();
    open(new URL(event.detail, location));
  });

  addEventListener("formdata", ({ target, formData }) => {
    if (target.method === "post") formData.set("init_data", initData);
  }, true);

  const send = window.fetch;
  window.fetch = (address, options) =>
    send(address, { ...options, headers: { ...options?.headers, "Telegram-Init-Data": initData } });
})();
