// What simcord's page needs in order to behave like Discord's.

const byId = (id) => document.getElementById(id);

function focusTheFieldOfEachDialog() {
  const dialog = byId("modal-root");
  new MutationObserver(() => {
    if (dialog.hidden) return;
    // simcord focuses the close button in the next frame, and this runs right after it.
    requestAnimationFrame(() => dialog.querySelector("input, textarea")?.focus());
  }).observe(dialog, { attributeFilter: ["hidden"] });
}

function scrollToNewMessages() {
  const timeline = byId("channel-timeline");
  const list = byId("channel-message-list");
  let newest = 0n;
  new MutationObserver(() => {
    const last = BigInt(list.lastElementChild?.dataset.messageId ?? 0);
    if (last > newest) timeline.scrollTop = timeline.scrollHeight;
    newest = last;
  }).observe(list, { childList: true });
}

function tickCountdowns() {
  // The simulator has a calendar of its own, so the browser's date is of no use.
  const servedAt = Number(document.querySelector("meta[name=demo-time]").content);
  const [{ responseStart }] = performance.getEntriesByType("navigation");
  const now = () => servedAt + (performance.now() - responseStart) / 1000;

  const words = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
  const units = Object.entries({ week: 604800, day: 86400, hour: 3600, minute: 60 });
  // Only its wording tells a relative time: a date begins with a digit or a capital.
  const relative = /^[a-z]| ago$/;

  function tick() {
    for (const time of document.querySelectorAll("time.discord-timestamp[datetime]")) {
      if (!relative.test(time.textContent)) continue;
      const seconds = Date.parse(time.dateTime) / 1000 - now();
      const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
      const text = words.format(Math.round(seconds / size), unit);
      time.ariaLive = "off"; // or a screen reader would read out every second
      if (time.textContent !== text) time.textContent = text;
    }
  }
  setInterval(tick, 250);
}

function switchChannels() {
  const channel = byId("channel-picker");
  const viewer = byId("viewer-picker");
  channel.addEventListener("change", () => {
    // simcord has no action for this, so page.py takes a channel's id in place of a viewer's.
    const person = viewer.value;
    const request = new Option("", channel.value, false, true);
    viewer.add(request);
    viewer.dispatchEvent(new Event("change"));
    request.remove();
    viewer.value = person;
  });
  // The page drops a request that another overtakes, so the picker follows the heading.
  const heading = byId("channel-name");
  new MutationObserver(() => {
    const shown = [...channel.options].find(({ text }) => text === `#${heading.textContent}`);
    if (shown && !shown.selected) shown.selected = true;
  }).observe(heading, { childList: true });
}

focusTheFieldOfEachDialog();
scrollToNewMessages();
tickCountdowns();
switchChannels();
