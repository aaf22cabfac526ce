// Full screen for a panel. It fills the window, and the screen too where the browser allows that:
// Safari on an iPhone does not.

export function attachFullScreen(panel: HTMLElement, button: HTMLButtonElement): void {
  const isFull = () => panel.classList.contains("full-screen");
  const setFull = (full: boolean) => {
    if (full === isFull()) return;
    panel.classList.toggle("full-screen", full);
    button.setAttribute("aria-pressed", String(full));
    if (full && "requestFullscreen" in panel) panel.requestFullscreen().catch(() => undefined);
    if (!full && document.fullscreenElement) void document.exitFullscreen();
  };
  button.onclick = () => setFull(!isFull());
  panel.onfullscreenchange = () => setFull(document.fullscreenElement === panel);
  // The first Escape stops the game.
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented) setFull(false);
  });
  // Tab must not lead to a control that the panel hides.
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && !panel.contains(target)) setFull(false);
  });
}
