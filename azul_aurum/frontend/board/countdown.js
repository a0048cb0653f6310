// Shows how long a table's pause has left, as a tint that drains out of the button that holds the pause.

// The button lies outside the board, so countdown.css reads the seconds from the widget's root.
export function showCountdown(board, { countdown }) {
  if (countdown) board.closest(".aa-widget")?.style.setProperty("--aa-countdown", `${countdown}s`);
}
