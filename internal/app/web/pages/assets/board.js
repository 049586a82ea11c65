// Changes the board without a reload, and lets the arrow keys move on it.

const bench = document.querySelector(".workbench");
const offline = document.getElementById("offline");
let clicks = Promise.resolve();
let answering;

// The board is one stop of the Tab key.
function rove(stop = bench.querySelector(".squares button")) {
  for (const square of bench.querySelectorAll(".squares button")) square.tabIndex = square === stop ? 0 : -1;
}

// Replaces one part of the page by that of another address, and returns where that has led.
async function swap(id, url, signal) {
  const response = await fetch(url, { headers: { "Queens-Part": id }, signal });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(id);
  if (!fresh) return location.assign(url);
  const focused = document.activeElement.id;
  if (id === "setup") fresh.elements.tool.value = document.getElementById(id).elements.tool.value;
  document.getElementById(id).replaceWith(fresh);
  const again = document.getElementById(focused);
  if (id === "setup") rove(again?.name === "square" ? again : undefined);
  again?.focus({ preventScroll: true });
  offline.hidden = true;
  return response.url;
}

function failed(error) {
  if (error.name !== "AbortError") offline.hidden = false;
}

// Each change waits for the one before, so that none is lost. Only the last one's answer is awaited.
function change(address) {
  answering?.abort();
  document.getElementById("answer").ariaBusy = "true";
  const own = (answering = new AbortController());
  clicks = clicks.then(async () => {
    const url = await swap("setup", address());
    if (!url) return;
    history.pushState(null, "", url);
    swap("answer", url, own.signal).catch(failed);
  }).catch(failed);
}

bench.addEventListener("submit", (event) => {
  event.preventDefault();
  const square = event.submitter.value, tool = event.target.elements.tool.value;
  change(() => {
    const fields = new URLSearchParams(new FormData(document.getElementById("setup")));
    fields.set("tool", tool);
    fields.set("square", square);
    return `board?${fields}`;
  });
});

bench.addEventListener("click", (event) => {
  const link = event.target.closest("#answer a[href^='board?'], #clear");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  change(() => link.href);
});

bench.addEventListener("keydown", (event) => {
  // Enter on a tool would press the form's first square.
  if (event.target.name === "tool" && event.key === "Enter") event.preventDefault();
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!step || event.target.name !== "square") return;
  event.preventDefault();
  const [row, column] = event.target.value.split(",").map(Number);
  const next = document.getElementById(`square-${row + step[0]}-${column + step[1]}`);
  if (next) rove(next);
  next?.focus();
});

// A step back or forward shows another board, unless it only leads to a place on this page.
addEventListener("popstate", () => location.hash || location.reload());
rove();
