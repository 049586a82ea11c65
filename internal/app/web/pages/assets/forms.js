// Sends a form that changes something only once at a time, and keeps it on the screen until the server has answered it.

function complain(form, message) {
  const notice = Object.assign(document.createElement("p"), { id: "unsent", className: "notice bad", role: "alert", textContent: message });
  document.getElementById("unsent")?.remove();
  form.before(notice);
  notice.scrollIntoView({ block: "nearest" });
}

// The answer is the next page, the form again, or a page that has only a cause.
async function send(form, submitter) {
  const response = await fetch(form.getAttribute("action"), { method: "POST", body: new URLSearchParams(new FormData(form, submitter)) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html"), main = page.querySelector("main");
  if (!main?.hasAttribute("data-sent-back")) {
    if (response.redirected) return location.assign(response.url);
    throw new Error("", { cause: page.getElementById("cause")?.textContent });
  }
  document.querySelector("main").replaceWith(main);
  main.querySelector("[aria-invalid], [role=alert], [name=token]")?.focus();
  dispatchEvent(new Event("replaced"));
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.elements.once) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await send(form, event.submitter).catch(({ cause }) => {
    complain(form, typeof cause === "string" ? cause : "The server did not answer. Send the form again: it acts only once.");
    form.ariaBusy = null;
  });
});

addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach((form) => (form.ariaBusy = null)));

addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && document.querySelector(".menu[open]");
  if (!menu) return;
  menu.open = false;
  menu.firstElementChild.focus();
});

// Following this link would change the address, which is all the state that some pages have.
document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  document.querySelector("main").focus();
});
