export const en = {
  help: "Paste this into your page’s HTML, and your readers can play there.",
  daily: "A new puzzle every day",
  copy: "Copy the HTML",
};
