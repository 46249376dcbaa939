// The record that record.rs writes, and small helpers for the document.

const byId = (id) => document.getElementById(id);
const record = JSON.parse(byId("record").textContent);

/** A new element. Children that are strings stay text, whatever they hold. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Greys out the buttons whose value is false. They keep the focus, which `disabled` would drop. */
function enable(buttons) {
  for (const [id, able] of Object.entries(buttons)) byId(id).setAttribute("aria-disabled", !able);
}

// In the record and in the address, a peg is its letter.
const letter = (peg) => String.fromCharCode(65 + peg);
const pegAt = (letters, index) => letters.charCodeAt(index) - 65;
