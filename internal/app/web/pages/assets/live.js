// Keeps the sections marked data-live as the server has them for the page's address, and shows times in the reader's zone.

const interval = 1500;
const banner = document.getElementById("offline");
const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const sections = () => [...document.querySelectorAll("[data-live]")];
// Each form comes with a new key, which is no change.
const content = (section) => section.outerHTML.replaceAll(/name="once" value="\w+"/g, "");
const served = new Map(sections().map((section) => [section.id, content(section)]));
const typedIn = (root) => [...root.querySelectorAll("input:not([type=hidden], [type=radio], [type=checkbox]), textarea")].filter((i) => i.value !== i.defaultValue);
let shown = location.href, version = document.querySelector("main").dataset.version;

function localize(root) {
  for (const time of root.querySelectorAll("time:not([title])")) {
    time.title = time.textContent;
    time.textContent = format.format(new Date(time.dateTime));
  }
  for (const zone of root.querySelectorAll("input[type=hidden][name=zone]")) zone.value = format.resolvedOptions().timeZone;
}

// What is replaced between the press and its click gets no click.
let released;
addEventListener("pointerdown", () => {
  released = new Promise((done) => ["pointerup", "pointercancel", "contextmenu"].forEach((end) => addEventListener(end, () => setTimeout(done), { once: true })));
});

// A section stays as it is while someone selects or types in it, or its form is on the way.
function inUse(section) {
  const selection = getSelection();
  return section.querySelector("details[open], input:not([type=radio]):focus, select:focus, form[aria-busy]") || (!selection.isCollapsed && section.contains(selection.anchorNode));
}

// What was typed stays, and so does the scrolling of tables. The focus goes to the same id or link, or else to the section.
function replace(section, fresh) {
  const focused = section.contains(document.activeElement) && document.activeElement;
  const scrolled = [...section.querySelectorAll(".scroll")].map((box) => [box.scrollLeft, box.scrollTop]);
  served.set(section.id, content(fresh));
  for (const { id, value } of typedIn(section)) fresh.querySelectorAll(`input[id="${id}"]`).forEach((input) => (input.value = value));
  section.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((box, i) => box.scrollTo(...(scrolled[i] ?? [0, 0])));
  if (focused) {
    const same = (other) => (focused.id ? other.id === focused.id : focused.href && other.href === focused.href);
    ([...fresh.querySelectorAll("a, button, input, summary")].find(same) ?? Object.assign(fresh, { tabIndex: -1 })).focus({ preventScroll: true });
  }
  dispatchEvent(new Event("replaced"));
}

// Brings the page up to date, or only the part with an id. It throws what the banner should say.
async function refresh(signal, part) {
  const address = location.href, headers = part ? { "Queens-Part": part } : version && address === shown ? { "If-None-Match": version } : {};
  const response = await fetch(address, { headers, signal: AbortSignal.any([signal, AbortSignal.timeout(15000)]) });
  if (response.status === 304) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  await released;
  signal.throwIfAborted();
  if (!sections().some(({ id }) => page.getElementById(id))) {
    // An outage is over, the job is gone, or the sign-in has ended.
    if (response.status < 429 && !typedIn(document).length) return location.reload();
    throw new Error("", { cause: page.getElementById("cause")?.textContent });
  }
  version = response.headers.get("ETag");
  for (const section of sections().filter(({ id }) => !part || id === part)) {
    const fresh = page.getElementById(section.id);
    if (!fresh || (content(fresh) === served.get(section.id) && !section.ariaBusy)) continue;
    if (address === shown && inUse(section)) version = null;
    else replace(section, fresh);
  }
  if (!part) shown = address;
}

addEventListener("replaced", () => localize(document));
localize(document);

// A script that has changed the address says "moved". Only the last address is waited for.
let asking = new AbortController();
addEventListener("moved", () => asking.abort());
for (;;) {
  const { signal } = asking;
  if (!signal.aborted) await new Promise((resume) => (setTimeout(resume, interval), signal.addEventListener("abort", resume)));
  const moved = signal.aborted;
  asking = new AbortController();
  if (!moved && (document.hidden || !sections().length)) continue;
  const own = asking.signal;
  try {
    if (moved) await refresh(own, "setup");
    await refresh(own);
    banner.hidden = true;
  } catch ({ cause }) {
    if (own.aborted) continue;
    banner.firstElementChild.textContent = typeof cause === "string" ? cause : "The server does not answer.";
    banner.hidden = false;
  }
}
