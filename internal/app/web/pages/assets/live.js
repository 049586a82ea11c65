// Keeps the sections marked data-live up to date, and shows times in the reader's zone.

const interval = 1500;
const offline = document.getElementById("offline");
// Each form comes with a new key, which is no change.
const content = (section) => section.outerHTML.replaceAll(/name="once" value="\w+"/g, "");
const served = new Map([...document.querySelectorAll("[data-live]")].map((section) => [section.id, content(section)]));
const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function localize(root) {
  for (const time of root.querySelectorAll("time")) {
    time.title = time.textContent;
    time.textContent = format.format(new Date(time.dateTime));
  }
}

let pressing = false;
addEventListener("pointerdown", () => (pressing = true));
for (const end of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(end, () => (pressing = false));

// A section stays as it is while someone clicks, selects or types in it.
function inUse(section) {
  const selection = getSelection();
  return pressing || section.querySelector("details[open], input:focus") || (!selection.isCollapsed && section.contains(selection.anchorNode));
}

// The focus goes to the element that has the same id or link, and tables stay scrolled.
function replace(section, fresh) {
  const focused = section.contains(document.activeElement) && document.activeElement;
  const scrolled = [...section.querySelectorAll(".scroll")].map((box) => [box.scrollLeft, box.scrollTop]);
  served.set(section.id, content(fresh));
  localize(fresh);
  section.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((box, i) => box.scrollTo(...(scrolled[i] ?? [0, 0])));
  if (!focused) return;
  const same = (other) => (focused.id ? other.id === focused.id : other.href === focused.href);
  [...fresh.querySelectorAll("a, button, summary")].find(same)?.focus({ preventScroll: true });
}

async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(15000) });
  // The job is gone, or the sign-in has ended.
  if (response.status === 401 || response.status === 404) return location.reload();
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const section of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(section.id);
    if (fresh && content(fresh) !== served.get(section.id) && !inUse(section)) replace(section, fresh);
  }
}

localize(document);
while (document.querySelector("[data-live]")) {
  await new Promise((resume) => setTimeout(resume, interval));
  if (!document.hidden) offline.hidden = await refresh().then(() => true, () => false);
}
