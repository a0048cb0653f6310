// Making and reusing elements. Text goes in as text, never as markup.

export function element(tag, className, parent, text) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (text !== undefined) made.textContent = text;
  parent?.append(made);
  return made;
}

// Makes parent's children match items, reusing elements by key so that focus survives.
export function reconcile(parent, items, keyOf, create, update) {
  const wanted = new Set(items.map(keyOf));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.dataset.key)) kept.set(child.dataset.key, child);
    else child.remove();
  }
  items.forEach((item, index) => {
    const key = keyOf(item);
    const child = kept.get(key) ?? create(item);
    child.dataset.key = key;
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, item);
  });
}

// Whether a value differs from the one that this element was last given.
export function isNew(holder, value) {
  const before = holder.given;
  holder.given = JSON.stringify(value ?? null);
  return holder.given !== before;
}

export const byId = (id) => document.getElementById(id);
