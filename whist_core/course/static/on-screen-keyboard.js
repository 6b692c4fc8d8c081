// An on-screen keyboard covers the page without resizing it. This tells dialogs what is covered.
const root = document.documentElement;

function measure() {
  const { height, offsetTop, scale } = visualViewport;
  // Someone who has pinched to zoom wants to move round the dialog, not to have it follow them.
  const [above, below] = scale > 1.01 ? [0, 0] : [offsetTop, root.clientHeight - offsetTop - height];
  root.style.setProperty("--covered-above", `${Math.max(0, above)}px`);
  root.style.setProperty("--covered-below", `${Math.max(0, below)}px`);
}

visualViewport.addEventListener("scroll", measure);
visualViewport.addEventListener("resize", () => {
  measure();
  document.querySelector(".site-dialog input:focus")?.scrollIntoView({ block: "nearest" });
});
