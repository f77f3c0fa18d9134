export const en = {
  restart: "Start from the beginning",
  restartWarning: "This goes back to the very start, with no points. Only your first result goes in the records.",
};
