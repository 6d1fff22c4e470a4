// Comforts for the account forms, which all work without this script.

import { say } from "../config/site.js";

for (const input of document.querySelectorAll(".field input[type=password]")) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const reveal = (shown) => {
    input.type = shown ? "text" : "password";
    button.textContent = say(shown ? "hide" : "show");
  };
  const label = input.labels[0];
  label.id = `${input.id}_label`;
  button.className = "reveal";
  button.setAttribute("aria-describedby", label.id);
  button.addEventListener("click", () => reveal(input.type === "password"));
  // Browsers keep what is sent from a text field among their suggestions.
  input.form.addEventListener("submit", () => reveal(false));
  Object.assign(input, { spellcheck: false, autocapitalize: "none" });
  input.after(button);
  reveal(false);
}

// A double click would send a form twice, and show only the reply to the second.
const PATIENCE_MS = 5000;
for (const form of document.querySelectorAll("form.panel")) {
  const button = form.querySelector("[type=submit]");
  form.addEventListener("submit", (event) => {
    if (button.ariaDisabled) return event.preventDefault();
    button.ariaDisabled = "true";
    setTimeout(() => (button.ariaDisabled = null), PATIENCE_MS);
  });
}

document.querySelector(".field [aria-invalid=true]")?.focus();
