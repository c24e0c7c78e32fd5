// Loads the page again if a weak Wi-Fi has lost one of its files, which would leave it blank.
// It is not a module, because one missing import stops all of those from running.

addEventListener(
  "error",
  ({ target }) => {
    const vital = target instanceof Element && target.matches("script, link[rel=stylesheet]");
    if (vital) setTimeout(() => location.reload(), 2000);
  },
  true,
);
