// The notice, with its progress bar, that shows while a site loads and starts Python.
import { element } from "../board/elements.js";

// Makes the notice, and returns a function that updates it. bytes is the size of the whole download.
export function makeLoading(bytes) {
  const box = Object.assign(element("div", "aa-loading", document.body), { hidden: true });
  const text = Object.assign(element("span", "", box), { role: "status" });
  const bar = element("progress", "", box);
  bar.setAttribute("aria-hidden", "true");
  // Without words, the notice is hidden. news is the key of one more sentence in words to show.
  // Once all is fetched there is nothing to count, and the bar only blinks.
  return (words, fetched, news) => {
    box.hidden = !words;
    if (!words) return;
    const fetching = fetched < bytes;
    const said = [words[news], fetching ? words.fetching : words.starting].join(" ").trim();
    if (text.textContent !== said) text.textContent = said;
    box.classList.toggle("aa-awaited", Boolean(news));
    box.classList.toggle("aa-starting", !fetching);
    bar.value = Math.min(1, fetched / bytes);
  };
}
