// The address is the board's only state. Each change goes there at once, and live.js then draws what it says.

const bench = document.querySelector(".workbench");
const ofBoard = ["n", "queen", "block", "tool"];
const readable = (url) => url.href.replaceAll("%2C", ",");

function go(change, step = "pushState") {
  const url = new URL(location);
  url.hash = "";
  change(url.searchParams);
  history[step](null, "", readable(url));
  moved();
}

function moved() {
  for (const section of bench.children) section.ariaBusy = "true";
  follow();
  dispatchEvent(new Event("moved"));
}

// Links that were drawn for an earlier board get that of the address. The board is one stop of the Tab key.
function follow() {
  const here = new URLSearchParams(location.search);
  if (!here.has("n")) here.set("n", document.getElementById("board-size").defaultValue);
  for (const link of document.querySelectorAll("a[data-board]")) {
    const url = new URL(link);
    for (const name of ofBoard) {
      url.searchParams.delete(name);
      for (const value of here.getAll(name)) url.searchParams.append(name, value);
    }
    link.href = readable(url);
  }
  document.getElementById("sign-in")?.setAttribute("href", `login?${new URLSearchParams({ next: `board?${here}` })}`);
  rove(document.activeElement.name === "square" ? document.activeElement : undefined);
}

function rove(stop = bench.querySelector(".squares button")) {
  for (const square of bench.querySelectorAll(".squares button")) square.tabIndex = square === stop ? 0 : -1;
}

// A click clears a square that has something, and otherwise uses the tool on it.
function click(fields, square) {
  const taken = fields.has("queen", square) || fields.has("block", square);
  for (const name of ["queen", "block"]) fields.delete(name, square);
  if (!taken) fields.append(fields.get("tool") === "block" ? "block" : "queen", square);
  fields.delete("page");
}

function turn(change) {
  go(change);
  document.getElementById("answer").scrollIntoView({ block: "start" });
}

bench.addEventListener("submit", (event) => {
  if (event.target.getAttribute("action") !== "board") return;
  event.preventDefault();
  if (event.target.id === "setup") go((fields) => click(fields, event.submitter.value));
  else turn((fields) => fields.set("page", event.target.elements.page.value));
});

bench.addEventListener("change", ({ target }) => target.name === "tool" && go((fields) => fields.set("tool", target.value), "replaceState"));

bench.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-board], a[data-clear]");
  if (link?.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const to = new URLSearchParams(link.search);
  if (link.hasAttribute("data-clear")) return go((fields) => ["queen", "block", "page"].forEach((name) => fields.delete(name)));
  (link.rel ? turn : go)((fields) => ["view", "page"].forEach((name) => (to.has(name) ? fields.set(name, to.get(name)) : fields.delete(name))));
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

addEventListener("popstate", moved);
addEventListener("replaced", follow);
follow();
