// Asking `present`'s server. A failure is an answer too, whose state says what the page should show.
export const base = new URL("..", import.meta.url).pathname; // which is not "/" behind a proxy

export const proof = (fields) =>
  new URLSearchParams({ ...fields, _xsrf: document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" });

export async function ask(path, fields) {
  try {
    const response = await fetch(path, {
      method: "POST",
      body: proof(fields),
      signal: AbortSignal.timeout(30000),
    });
    if (response.ok) return await response.json();
    return { state: { 403: "moved", 404: "closed" }[response.status] ?? "lost" };
  } catch {
    return { state: "lost" };
  }
}
